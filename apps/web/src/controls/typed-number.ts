/** "2.40", "£2.40", "5,00" or "43%". "1,250" could mean two things, so it is not one. */
const DECIMAL = /^\p{Sc}?\s*(\d+(?:,\d{1,2})?|\d*\.\d+|\d+\.)\s*[\p{Sc}%]?$/u;

export interface NumberRule {
  min?: number;
  max: number;
  whole?: boolean;
}

export const PRICE: NumberRule = { max: 1e9 };
export const PORTIONS: NumberRule = { max: 100_000, whole: true };

/** Undefined for a text that is blank or breaks the rule. */
export function numberIn(text: string, { min = 0, max, whole }: NumberRule): number | undefined {
  const value = Number(DECIMAL.exec(text.trim())?.[1].replace(',', '.'));
  return value >= min && value <= max && (!whole || Number.isInteger(value)) ? value : undefined;
}

export const isMistyped = (text: string, rule: NumberRule): boolean =>
  text.trim() !== '' && numberIn(text, rule) === undefined;
