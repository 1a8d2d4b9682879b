const NUMBERS = 'one two three four five six seven eight nine ten eleven twelve'.split(' ');

/** A count in digits or in words, as part of a pattern. */
export const COUNT_PATTERN = `\\d+|${NUMBERS.join('|')}`;
export const numberOf = (text: string): number => NUMBERS.indexOf(text.toLowerCase()) + 1 || Number(text);

export const AT_MOST =
  '(?:under|below|(?:less|fewer|no more|not more) than|(?:not|nothing) over|at most|up to|max(?:imum)?)';
export const OR_LESS = '(?:or (?:less|fewer|under)|max)\\b';
const KCAL = '([1-9]\\d{1,3}) ?(?:kcal|cal|calorie)s?\\b';
const PRICE = '[£$€](\\d+(?:\\.\\d+)?)';
const PEOPLE = ' (?:people|guests|adults|friends|covers|of us)\\b';
/** "For 2 year olds" counts no servings. */
const CLAUSE_END = '(?= *(?:[,;!?]|\\.(?!\\d)|$|(?:with|but|no)\\b))';

/** For each field of a request that words can set, how it is said and how the answer says it back. */
const FIGURES = {
  maxKcal: { said: `\\b${AT_MOST} ${KCAL}|\\b${KCAL} ${OR_LESS}`, name: (value: number) => `at most ${value} kcal` },
  maxCost: { said: `\\b${AT_MOST} ${PRICE}|${PRICE} ${OR_LESS}`, name: (value: number) => `costs at most ${value}` },
  servings: {
    said: `\\b(?:for|serves|serving|feeds|to (?:serve|feed)) (${COUNT_PATTERN})(?:${PEOPLE}|${CLAUSE_END})|\\b(${COUNT_PATTERN}) (?:servings|portions)\\b`,
    name: (value: number) => `serves ${value}`,
  },
  size: {
    said: `\\b(?:(?:only|${AT_MOST}) )?(${COUNT_PATTERN})[ -]ingredients?\\b(?: ${OR_LESS})?`,
    name: (value: number) => `${value} ingredients`,
  },
};

/** A number in a wish. */
export interface Figure {
  field: keyof typeof FIGURES;
  value: number;
  name: string;
}

/** The figures in a text, and the text without them. */
export function figuresIn(text: string): { figures: Figure[]; rest: string } {
  const figures: Figure[] = [];
  let rest = text;
  for (const field of Object.keys(FIGURES) as Figure['field'][]) {
    const { said, name } = FIGURES[field];
    rest = rest.replace(new RegExp(said, 'gi'), (whole: string, first: string | undefined, second: string) => {
      const number = first ?? second;
      // Under four is three.
      const value = numberOf(number) - Number(field === 'size' && /^(under|below|less|fewer)/i.test(whole));
      figures.push({ field, value, name: name(value) });
      return ';';
    });
  }
  return { figures, rest };
}
