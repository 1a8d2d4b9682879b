import { quoted } from '@montagu/core';
import type { Ingredient, Reader } from '../ingredient.js';
import { asRemark, asTitle, mayBeAside } from './asides.js';
import { mayBeShorthand, piecesOf, readShorthand, titleBefore } from './shorthand.js';
import { mayBeSyrup, syrupLines } from './syrups.js';

export interface ReadRecipe {
  /** The lines, with any shorthand written out. */
  lines: string[];
  /** What goes in, for each line. A title or a remark has nothing. */
  byLine: (readonly Ingredient[])[];
  ingredients: Ingredient[];
  /** What titles and remarks name. It is never measured, but it counts for allergens and diets. */
  mentioned: Ingredient[];
  /** From a line such as "Serves 4". */
  servings?: number;
  /** What was left open and how it was settled, as sentences. */
  assumptions: string[];
}

/** A recipe whose lines all stand alone reads the same line by line, so a caller may remember each line's reading. */
export const standsAlone = (line: string, own: readonly Ingredient[], reader: Reader): boolean =>
  own.length === 0 ||
  !(mayBeAside(line) || piecesOf(line) || mayBeSyrup(line) || mayBeShorthand(line, own, (text) => reader.read(text)));

const SERVINGS = /^\W*(?:serves|servings):? *([1-9]\d{0,3})\b/i;

/** Reads a recipe's lines together, as they may have been pasted: with a title, remarks, or a bar's shorthand. */
export function readRecipe(written: readonly string[], reader: Reader): ReadRecipe {
  const lines = [...written];
  const byLine = lines.map((line) => reader.read(line));
  const mentioned: Ingredient[] = [];
  const assumptions: string[] = [];
  let servings: number | undefined;

  const first = byLine.findIndex((own) => own.length > 0);
  for (const [at, line] of lines.entries()) {
    const others = (): Ingredient[] => byLine.filter((_, other) => other !== at).flat();
    const remark = asRemark(line, byLine[at], others);
    const aside = remark ?? (at === first ? asTitle(line, byLine[at], others()) : undefined);
    if (!aside) continue;
    byLine[at] = aside.kept;
    mentioned.push(...aside.named);
    servings ??= Number(SERVINGS.exec(line)?.[1]) || undefined;
    if (aside.kept.length > 0) continue;
    assumptions.push(`${quoted(line.trim())} is read as ${remark ? 'a remark' : 'the title'}, and is not measured.`);
  }

  const read = (line: string): readonly Ingredient[] => reader.read(line);
  const pieces = lines.flatMap((line, at) => {
    const texts = byLine[at].length > 0 ? piecesOf(line) : undefined;
    return texts?.map((text) => ({ at, text, own: read(text) })) ?? { at, text: line, own: byLine[at] };
  });
  const shorthand = readShorthand(
    pieces.map(({ text }) => text),
    pieces.map(({ own }) => own),
    read,
  );
  for (const [place, text] of shorthand?.lines ?? []) Object.assign(pieces[place], { text, own: read(text) });
  for (const at of new Set([...(shorthand?.lines.keys() ?? [])].map((place) => pieces[place].at))) {
    const ofLine = pieces.filter((piece) => piece.at === at);
    const title = ofLine.length > 1 ? (titleBefore(lines[at]) ?? '') : '';
    if (title)
      mentioned.push(
        ...(asTitle(
          title,
          read(title),
          pieces.flatMap(({ own }) => own),
        )?.named ?? read(title)),
      );
    lines[at] = (title && `${title}: `) + ofLine.map(({ text }) => text).join(', ');
    byLine[at] = ofLine.flatMap(({ own }) => own);
  }
  if (shorthand) assumptions.push(shorthand.assumption);
  for (const at of syrupLines(lines, byLine)) {
    assumptions.push(`${JSON.stringify(lines[at].trim())} is read as a syrup.`);
    lines[at] = `${lines[at].trimEnd()} syrup`;
    byLine[at] = read(lines[at]);
  }
  return { lines, byLine, ingredients: byLine.flat(), mentioned, servings, assumptions };
}
