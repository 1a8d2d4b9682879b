import { z } from 'zod';

const patterns = z.array(z.string().refine((pattern) => !new RegExp(pattern).test(''), 'It would fit every food.'));

/** In the file's order, which decides between two shapes that fit. */
const shapesAmong = <const Name extends string>(names: Name[]): z.ZodType<[Name, string][]> =>
  z
    .partialRecord(z.enum(names), patterns)
    .transform((shapes) =>
      Object.entries<string[] | undefined>(shapes).map(([name, list]): [Name, string] => [
        name as Name,
        list!.join('|'),
      ]),
    );

const shapes = z.strictObject({
  breads: shapesAmong(['bagel', 'bun', 'croissant', 'flat', 'long', 'wrap']),
  layers: shapesAmong([
    'beads',
    'chunks',
    'coins',
    'crumbles',
    'drizzle',
    'drops',
    'egg',
    'fan',
    'folds',
    'herbs',
    'holed',
    'leaves',
    'mushrooms',
    'patty',
    'rashers',
    'ringlets',
    'rings',
    'rounds',
    'ruffle',
    'salami',
    'sausage',
    'shreds',
    'shrimp',
    'specks',
    'spread',
    'strips',
    'tomato',
  ]),
  garnishes: shapesAmong(['dust', 'pick', 'sprig', 'stalk', 'twist', 'wedge', 'wheel']),
  liquids: shapesAmong(['fizzy', 'foamy']),
});

export default (): typeof shapes => shapes;
