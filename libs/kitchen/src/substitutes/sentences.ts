import { type Food, type Vocabulary, pluralOf, UNITS } from '@montagu/foods';
import PHRASES from './generated/review-phrases.js';

/**
 * A sentence boiled down to one letter for each food, signal phrase or other word, so that the ways of telling of a
 * change can be written as short patterns. "I used 2 cups of kale instead of the spinach" is `cUFITF`.
 */
export interface EncodedSentence {
  letters: string;
  /** The food behind each `F`, at the same index. */
  foods: (Food | undefined)[];
}

const NOT_FOODS = new Set(PHRASES.notFoods);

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
export class SentenceEncoder {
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
    for (const [letter, phrases] of Object.entries(PHRASES.letters)) {
      for (const phrase of phrases) this.learn(phrase, letter);
    }
  }

  /** The sentences that state something. Questions tell of no change. */
  *encode(text: string): Generator<EncodedSentence> {
    const tokens = tokensOf(text);
    let sentence: EncodedSentence = { letters: '', foods: [] };
    for (let at = 0; at < tokens.length;) {
      const token = tokens[at];
      if ('.!?\n…'.includes(token[0])) {
        at++;
        // The period of "2 tbsp. oil" ends nothing.
        if (token === '.' && ABBREVIATIONS.has(tokens[at - 2])) continue;
        if (!token.includes('?')) yield sentence;
        sentence = { letters: '', foods: [] };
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
      if (letter === 'F' && sentence.letters.endsWith('F')) sentence.foods[sentence.foods.length - 1] = found?.food;
      else {
        sentence.letters += letter;
        sentence.foods.push(found?.food);
      }
    }
    yield sentence;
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
