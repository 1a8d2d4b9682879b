import { foldedTitle, foldedWords, isNear, quoted } from '@montagu/core';
import { areKin, isAmong, type Food, type KnownIngredient, type LineReader } from '@montagu/foods';
import { classicNamed } from './classics.js';
import { grammarOf, keyOf, LATE_NEGATIONS, NEGATIONS, openingWishesOf, wishAgainst, wishNamed } from './lexicon.js';

/** What some words read as, and any respelling that it took. */
export interface NamedFoods {
  kind: 'foods';
  foods: KnownIngredient[];
  notes?: string[];
}

const FAMILIES = /^(sour|fizz|highball|spritz|cooler|punch|toddy)$/;

/** "Baileys lime" is two things. Spirits do come in any flavor, so "Absolut vanilla" is one. */
function isBottleAndFood(read: KnownIngredient, reader: LineReader): boolean {
  const { brand, food, madeFrom, ownName, prep, product } = read;
  if (!brand || madeFrom.length === 0 || (prep ?? product) || !isAmong(['liqueur'], food)) return false;
  return madeFrom.some((flavor) => flavor === reader.tryNamed(ownName.split(' ').at(-1)!)?.[0].food);
}

/** These describe a product, and ask nothing of the rest of the recipe. */
const LABELS = /\b(free range|(cage|fat) free|non ?fat)\b/g;

/** Whether some words hold a negation, a late one or a turn, so that they say more than one name. */
export function steers(key: string): boolean {
  const words = key.replace(LABELS, '').split(' ');
  return words.some((_, from) =>
    [1, 2, 3].some((length) => {
      const part = words.slice(from, from + length).join(' ');
      return NEGATIONS.has(part) || LATE_NEGATIONS.has(part) || ['for', 'over', 'instead'].includes(part);
    }),
  );
}

/** Whether a food is sold as what the words say: "gluten-free bread" and "Coke Zero" are, but not "gluten-free chicken". */
export function isSoldAs(key: string, { food, prep, product }: KnownIngredient, reader: LineReader): boolean {
  const names = [food.name, ...food.synonyms, ...food.brands, prep?.title ?? '', product?.name ?? ''];
  if (names.some((name) => keyOf(name) === key)) return true;
  const [, lacked, rest] = /^(\w+) free (.+)/.exec(key) ?? [];
  const usual = rest && wishAgainst(lacked) ? reader.tryNamed(rest)?.[0] : undefined;
  return Boolean(rest && wishAgainst(lacked)) && usual?.food !== food && !(usual && isTwoThings(rest, usual, reader));
}

const isFilling = ({ food }: KnownIngredient): boolean => ['filling', 'cheese'].includes(food.roles[0]);

/** Vegetables and spreads that go into a dough, so that an onion bagel is a bread, where a hummus wrap is a sandwich. */
const BAKED_IN = [
  'onion',
  'garlic',
  'olive',
  'potato',
  'sweet potato',
  'spinach',
  'tomato',
  'chile pepper',
  'corn',
  'winter squash',
  'beet',
  'butter',
  'honey',
  'yogurt',
];

/** Jalapeno cheddar and lemon thyme are bought so, where "apple cheddar" and "watermelon mint" are two things. */
const SEASONS = ['chile pepper', 'garlic', 'citrus', 'truffle', 'horseradish'];

const goesInABread = (food: Food): boolean =>
  (food.group === 'vegetable' || food.roles[0] === 'spread') && !isAmong(BAKED_IN, food);

/** Whether the first of two foods is there in its own right, and doesn't only say which kind the second is. */
function standsApart(first: KnownIngredient, second: KnownIngredient): boolean {
  const [{ group, roles }, head] = [first.food, second.food];
  const isProduce = (group === 'fruit' || group === 'vegetable') && !isAmong(SEASONS, first.food);
  if (isProduce && (head.roles[0] === 'cheese' || isAmong(['ham', 'herb'], head))) return true;
  if (head.traits.has('vague') && head.roles[0] !== 'bread') return false;
  if (isAmong(['soft drink'], first.food) && head.roles[0] === 'base spirit') return true;
  // Lamb sausage and beef bacon are bought so, but harissa chicken is still to be made.
  if (head.group === 'protein')
    return (
      roles[0] === 'cheese' || isAmong(['egg'], first.food) || (!['protein', 'fat'].includes(group) && isRawCut(second))
    );
  return group === 'alcohol' || isFilling(first) || (head.roles[0] === 'bread' && goesInABread(first.food));
}

const isRawCut = ({ food, state }: KnownIngredient): boolean =>
  food.traits.has('needs cooking') && !state && !isAmong(['sausage', 'bacon'], food);

/** A food's name and no more, where "bacon-washed" says what was done with one. */
function justAFood(text: string, reader: LineReader): KnownIngredient | undefined {
  const named = reader.tryNamed(text);
  return named?.length === 1 && (/^\p{L}+$/u.test(text) || isSoldAs(keyOf(text), named[0], reader))
    ? named[0]
    : undefined;
}

/** "Chicken pesto" is no kind of pesto, nor "gin Campari" a Campari, as they would be in a recipe's line. */
export function isTwoThings(text: string, read: KnownIngredient, reader: LineReader): boolean {
  if (isBottleAndFood(read, reader)) return true;
  if (read.prep || isSoldAs(keyOf(text), read, reader)) return false;
  const words = text.split(' ');
  return words.slice(1).some((_, at) => {
    const [first, second] = [words.slice(0, at + 1), words.slice(at + 1)].map((part) =>
      justAFood(part.join(' '), reader),
    );
    return (
      first &&
      second?.food === read.food &&
      first.madeFrom.length === 0 &&
      !areKin(first.food, read.food) &&
      standsApart(first, second)
    );
  });
}

const readAs = (word: string, { name }: Food, reader: LineReader): NamedFoods => ({
  kind: 'foods',
  foods: reader.named([name]),
  notes: [`Read ${quoted(word)} as ${quoted(name)}.`],
});

/** In a drink, "peech" can only be a peach, though it is as near to a perch. */
export function onlyPourableFor(word: string, reader: LineReader): NamedFoods | undefined {
  const near =
    reader.domain === 'cocktail' ? reader.suggest(word, 5).filter(({ name }) => isNear(keyOf(word), name)) : [];
  const [meant, ...others] = near.filter(({ group }) => group !== 'protein');
  if (near.length < 2 || others.length > 0 || !meant) return undefined;
  return readAs(word, meant, reader);
}

/** A word that is too short for the reader to respell may still have one letter doubled, or lack its double: "tunna", "aple". */
export function withDoublesMended(word: string, reader: LineReader): NamedFoods | undefined {
  const undoubled = (text: string): string => keyOf(text).replace(/(\p{L})\1/gu, '$1');
  const meant = reader.suggest(word, 5).filter(({ name }) => undoubled(name) === undoubled(word));
  // "Bet" is no beet.
  return meant.length === 1 && word.length > 3 ? readAs(word, meant[0], reader) : undefined;
}

/** One food. "Sweet vermouth" is, but "spicy chicken" is a wish and a food, since its first word changes nothing. */
export function foodsIn(words: string[], text: string, reader: LineReader): NamedFoods | undefined {
  const notes: string[] = [];
  const foods = reader.tryNamed(text, (note) => notes.push(note));
  if (foods?.length !== 1) return undefined;
  // "Low abv aperitivo" asks for a weak drink, and not for a weak bottle.
  if (openingWishesOf(text).some(({ abv, name }) => abv && name.startsWith('low'))) return undefined;
  // Peri peri chicken is chicken that is still to be made so.
  if (openingWishesOf(text).some(({ called, name }) => called && name.includes(' ')) && isFilling(foods[0]))
    return undefined;
  // A "bitter aperitif" is a kind of drink before it is a kind of bottle.
  if (words.length > 1 && foods[0].food.children.length > 0 && words.every((word) => wishNamed(keyOf(word))))
    return undefined;
  if (isTwoThings(text, foods[0], reader)) return undefined;
  const whole = keyOf(text);
  // A bare number is no bottle, though it may be part of one's name.
  if (!/\p{L}/u.test(text) && !isSoldAs(whole, foods[0], reader)) return undefined;
  if (words.length > 1 && steers(whole) && !isSoldAs(whole, foods[0], reader)) return undefined;
  const isIdle = (at: number): boolean => {
    const key = keyOf(words[at]);
    if (key === 'free' || key === 'non') return false;
    if (key.endsWith(' less')) return true;
    if (!wishNamed(key) && !grammarOf(key)) return false;
    // The "brown" of brown butter bourbon is no wish for a dark drink.
    if (foods[0].madeFrom.some(({ name }) => keyOf(name) === keyOf(words.slice(at, at + 2).join(' ')))) return false;
    // Kosher salt and kosher dills are a shape and a style.
    if (key === 'kosher' && isAmong(['salt', 'pickle'], foods[0].food)) return false;
    const { food, brand, prep, product } = foods[0];
    const rest = reader.tryNamed(words.toSpliced(at, 1).join(' '))?.[0];
    if (rest?.food !== food) return false;
    // A kitchen's "smoky mezcal" is its one bottle all the same, so only the words of its name are part of it.
    const own = prep?.title ?? product?.name;
    if (own) return !foldedWords(own).includes(key);
    // A "Midori sour" is a drink, though "Tanqueray dry" is a bottle.
    return !brand || wishNamed(key)?.diets !== undefined || (at === words.length - 1 && FAMILIES.test(key));
  };
  return words.length > 1 && words.some((_, at) => isIdle(at)) ? undefined : { kind: 'foods', foods, notes };
}

/** At the bar, a Red Snapper is no fish, and an Irish Coffee is a drink to make and not one to pour into another. */
export function namesADrink(text: string, { food }: KnownIngredient, { domain }: LineReader): boolean {
  const isNoPour = food.traits.has('hot') || food.group === 'protein' || food.group === 'fat';
  return (
    domain === 'cocktail' && isNoPour && foldedTitle(classicNamed(text, domain)?.title ?? '') === foldedTitle(text)
  );
}

/** Whether words that read as a food are really a dish: a "tuna melt" or a "margarita", but not "roast chicken". */
export function namesADish(words: string[], read: KnownIngredient, reader: LineReader): boolean {
  const { food, brand, prep } = read;
  if (brand ?? prep) return false;
  if (namesADrink(words.join(' '), read, reader)) return true;
  if (isAmong(['cocktail mix'], food)) return words.at(-1) !== 'mix';
  const isItsName = [food.name, ...food.synonyms].some((name) => foldedTitle(name) === foldedTitle(words.join(' ')));
  if (isItsName || words.length === 1) return false;
  return food.traits.has('vague') || reader.tryNamed(words.slice(0, -1).join(' '))?.[0].food === food;
}

/** Whether some words are the whole title of a classic, and not also a food's name, as "pulled pork" is. */
export function isClassicTitle(words: readonly string[], reader: LineReader): boolean {
  const text = words.join(' ');
  const classic = text && classicNamed(text);
  if (!classic || foldedTitle(classic.title) !== foldedTitle(text)) return false;
  const read = reader.tryNamed(text)?.[0];
  return !read || (words.length > 1 && !isSoldAs(keyOf(text), read, reader));
}
