import { type Food, type Vocabulary, pluralOf, UNITS } from '@montagu/foods';

/**
 * A sentence boiled down to one letter for each food, signal phrase or other word, so that the ways of telling of a
 * change can be written as short patterns. "I used 2 cups of kale instead of the spinach" is `cUFITF`.
 */
export interface Sketch {
  letters: string;
  /** The food behind each `F`, at the same index. */
  foods: (Food | undefined)[];
}

/** The phrases behind each letter. Any other word is `w`, or `g` if it ends in -ing. */
const SIGNALS: Record<string, string> = {
  // New, then old.
  I: `instead of, in stead of, instead if, in place of, in the place of, in lieu of, rather than, as opposed to, to replace,
    to sub for, to substitute for, to stand in for, stood in for, stands in for`,
  // "X is a good substitute for Y"
  R: `substitute for, sub for, substitution for, replacement for, swap for, alternative to, alternative for,
    stand in for, substitutes for`,
  S: 'sub, subs, subbed, subed, subbing, substitute, substitutes, substituted, substituting',
  P: 'replace, replaced, replaces, replacing',
  X: 'swap, swapped, swapping, swaps, switch, switched, switching, exchanged, traded',
  U: 'use, used, using, tried, try, went with, opted for, made it with, made this with, made them with, made with',
  A: 'add, added, adding, addition of, threw in, throw in, tossed in, stirred in, mixed in',
  O: `omit, omitted, omitting, ommitted, omited, skip, skipped, skipping, left out, leave out, leaving out, left off,
    leave off, eliminated, eliminate, ditched, nixed`,
  L: `didnt have, did not have, dont have, do not have, had no, have no, couldnt find, could not find, cant find,
    cannot find, couldnt get, cant get, was out of, were out of, run out of, ran out of, not having, lacking, lacked, allergic to,
    dont like, do not like, doesnt like, dont eat, doesnt eat, cant eat, dont care for, not a fan of, hate, hates`,
  N: `not, never, dont, didnt, doesnt, wouldnt, wont, cant, cannot, couldnt, shouldnt, isnt, wasnt, havent, poor, bad,
    terrible, avoid, without, nor`,
  n: 'no',
  M: 'more, extra, additional, less, double, doubled, much, enough, another, remaining, rest',
  T: 'the',
  a: 'a, an',
  e: 'instead',
  f: 'for',
  t: 'with, w, by',
  i: 'in',
  o: 'out',
  s: 'so',
  p: 'it, them, that, those',
  b: 'is, was, are, were, be, as, makes, make, made, works, worked, work',
  '&': 'and, or, &, /, plus, and/or',
  ',': ',',
  ';': ';, :, -, –, —',
  '(': '(',
  ')': ')',
  h: 'then, before, after, until, while, when, once, prior to, step',
  c: `i, ive, id, im, ill, we, you, he, she, they, but, because, bc, since, if, which, to, on, at, from, into,
    of, over, though, although, than, this, these, had, have, has, did, do, would, will,
    could, can, what, like, per`,
  // Dropped: amounts and the like, which may stand anywhere in a food's phrase.
  '': `some, some of, any, my, our, your, all, all of, half, half of, part of, most of, both, each, one, two, three, four,
    five, six, few, couple, couple of, bit of, little, lot of, lots of, mix of, mixture of, combination of, combo of,
    blend of, touch of, amount of, equal, same, about, also, just, simply, only, always, often, usually, easily,
    actually, even, still, really, very, regular, plain, fresh, good, large, small, big, medium, whole, leftover,
    homemade, organic, chopped, diced, sliced, minced, grated, shredded, crushed, melted, toasted, roasted, cubed,
    frozen, canned, finely, thinly, roughly, freshly, generous, heaping, on hand, called for, suggested, x`,
};

/** Words that name a food on an ingredient line, but seldom in a review. */
const NOT_FOODS = new Set(
  `food, dish, recipe, batter, dough, mixture, mix, liquid, juice, sauce, dressing, topping, filling, crust, glaze, cake,
  soup, salad, heat, spice, seasoning, flavor, flavoring, ice, rest, side, base, shell, skin, bone, fat, powder, paste,
  extract, seed, leaf, protein, date, top, chip, roll, round, stick, loaf, starter, marinade, drink, garnish, green`.split(
    /,\s+/,
  ),
);

const ABBREVIATIONS = new Set(['tsp', 'tbsp', 'tbs', 'tb', 't', 'c', 'oz', 'lb', 'lbs']);

interface Node {
  next?: Map<string, Node>;
  letter?: string;
  food?: Food;
}

const TOKEN = /[a-z]+|[\d¼-¾⅓-⅞](?:[\d./¼-¾⅓-⅞-]*[\d¼-¾⅓-⅞])?|[.!?\n…]+|[,;:()&/–—]|(?<![a-z\d])-/g;
const tokensOf = (text: string): string[] =>
  text
    .normalize('NFD')
    .replace(/[\u0300-\u036f'’]/g, '')
    .toLowerCase()
    .match(TOKEN) ?? [];

const plurals = (name: string): string[] => [name, pluralOf(name)];

/** Finds foods and signal phrases in running text, always taking the longest. Spelling is not corrected. */
export class Sketcher {
  private readonly root: Node = {};

  constructor(vocabulary: Vocabulary) {
    for (const field of ['short', 'brands', 'synonyms', 'name'] as const) {
      for (const food of vocabulary.foods) {
        for (const text of [food[field]].flat()) {
          if (NOT_FOODS.has(text)) continue;
          // "Peppers" are not black pepper.
          for (const form of food.traits.has('staple') ? [text] : plurals(text)) this.learn(form, 'F', food);
        }
        if (food.plural) this.learn(food.plural, 'F', food);
      }
    }
    for (const { name, symbol = name, spellings } of UNITS) {
      for (const unit of [...plurals(name), symbol, ...spellings]) {
        this.learn(`${unit} of`, '');
        if (!this.nodeOf(unit).food) this.learn(unit, '');
      }
    }
    for (const [letter, phrases] of Object.entries(SIGNALS)) {
      for (const phrase of phrases.split(/,\s+/)) this.learn(phrase, letter);
    }
  }

  /** The sentences that state something. Questions tell of no change. */
  *sketch(text: string): Generator<Sketch> {
    const tokens = tokensOf(text);
    let sketch: Sketch = { letters: '', foods: [] };
    for (let at = 0; at < tokens.length;) {
      const token = tokens[at];
      if ('.!?\n…'.includes(token[0])) {
        at++;
        // The period of "2 tbsp. oil" ends nothing.
        if (token === '.' && ABBREVIATIONS.has(tokens[at - 2])) continue;
        if (!token.includes('?')) yield sketch;
        sketch = { letters: '', foods: [] };
        continue;
      }
      let [found, end]: [Node | undefined, number] = [undefined, at + 1];
      for (let node = this.root.next?.get(token), to = at + 1; node; node = node.next?.get(tokens[to++])) {
        if (node.letter !== undefined) [found, end] = [node, to];
      }
      at = end;
      const letter = found?.letter ?? (!/^[a-z]/.test(token) ? '' : token.endsWith('ing') ? 'g' : 'w');
      if (!letter) continue;
      // In "chicken sausage" the last word says what it is.
      if (letter === 'F' && sketch.letters.endsWith('F')) sketch.foods[sketch.foods.length - 1] = found?.food;
      else {
        sketch.letters += letter;
        sketch.foods.push(found?.food);
      }
    }
    yield sketch;
  }

  private nodeOf(phrase: string): Node {
    let node = this.root;
    for (const token of tokensOf(phrase)) {
      node.next ??= new Map();
      if (!node.next.has(token)) node.next.set(token, {});
      node = node.next.get(token)!;
    }
    return node;
  }

  private learn(phrase: string, letter: string, food?: Food): void {
    Object.assign(this.nodeOf(phrase), { letter, food });
  }
}
