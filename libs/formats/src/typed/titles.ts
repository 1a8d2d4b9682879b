import { sectionLabeled } from '../section-labels.js';
import type { TypedLine } from './lines.js';
import { isFoodName } from './prose.js';
import { hasAmount, isCommand, isMeasured, namesPart, wordCount } from './wording.js';

/** A title and the lines under it. The text before the first title has none. */
export interface Passage {
  number: number;
  title?: string;
  lines: TypedLine[];
}

const TITLE_LENGTH = 90;
const NUMBERING = /^(?:No\. ?)?\d{1,4}[.)](?:--|—| )+(?=\D)/i;
const TITLE_LABEL = /^(?:title|recipe|name): ?(?=\S)/i;
const DETAIL = /: \S|^(serves|makes) \d/i;

/** A title without its number, and without what follows its name: "(for a party of 10)", "--Club Style". */
const nameIn = (text: string): string =>
  text
    .replace(NUMBERING, '')
    .split(/\(|--|—/)[0]
    .trim();

const isCapitals = (text: string): boolean => /\p{Lu}.*\p{Lu}/u.test(text) && !/\p{Ll}/u.test(text);
const isTitleCase = (text: string): boolean => !/^\p{Ll}|\s(?!with)\p{Ll}{4}/u.test(text) && /\p{Lu}/u.test(text);

const namesSection = ({ text }: TypedLine): boolean => sectionLabeled(text) !== undefined || namesPart(text);

const listsIngredients = (line: TypedLine): boolean =>
  line.bulleted || hasAmount(line.text) || sectionLabeled(line.text) === 'ingredients';

/** Whether a line could be a title, going by itself and its neighbors. */
function mayBeTitle(line: TypedLine, before?: TypedLine, after?: TypedLine): boolean {
  const { text } = line;
  if (!after || line.bulleted || line.isAside || text.length > TITLE_LENGTH || namesSection(line)) return false;
  const name = nameIn(text);
  if (!/\p{L}/u.test(name) || isMeasured(name) || DETAIL.test(name) || /[,;]$/.test(text)) return false;
  const isSentence = text.endsWith('.');
  if (!before) return (!hasAmount(name) && !isSentence) || isTitleCase(name);
  if (sectionLabeled(before.text)) return false;
  if (!line.opens) {
    // With no blank line to go by, a title stands between the end of a method and the start of a list.
    const followsSteps = isCommand(before.text) || (before.text.endsWith('.') && !hasAmount(before.text));
    const isName = isCapitals(name) || (isTitleCase(name) && !/[.:]$/.test(text));
    return followsSteps && isName && !hasAmount(name) && listsIngredients(after);
  }
  // "3 Cheese Melt" and "Roast Beef Sub" start like a line and like a step.
  if (hasAmount(name)) return isTitleCase(name) && !isSentence && !after.opens && listsIngredients(after);
  if (isCapitals(name)) return true;
  // In a double-spaced list, "Salt" stands alone just as a title does.
  const isInSpacedList = before.opens && after.opens && (hasAmount(before.text) || isFoodName(before.text));
  if (isInSpacedList && (isFoodName(text) || !isTitleCase(name))) return false;
  if (isSentence || NUMBERING.test(text)) return isTitleCase(name) && !(isCommand(name) && wordCount(name) === 1);
  return !isCommand(name) || (isTitleCase(name) && listsIngredients(after));
}

/** A deeper heading, inside a recipe whose ingredients have begun, names a part of it. */
function withoutSubheadings(lines: TypedLine[], headings: number[]): number[] {
  const titles: number[] = [];
  let isListing = false;
  for (const [place, at] of headings.entries()) {
    isListing ||= place > 0 && lines.slice(headings[place - 1], at).some(listsIngredients);
    if (isListing && lines[at].heading! > lines[titles.at(-1)!].heading!) continue;
    titles.push(at);
    isListing = false;
  }
  return titles;
}

/** Where nothing marks a title, a short line may as well belong to the recipe above. */
function withoutStrays(lines: TypedLine[], candidates: number[]): number[] {
  const titles: number[] = [];
  let awaitsSteps = false;
  for (const [place, at] of candidates.entries()) {
    const body = lines.slice(at + 1, candidates[place + 1]);
    const sections = body.map(({ text }) => sectionLabeled(text));
    const isLabeled = sections.includes('ingredients');
    const previous = titles.at(-1);
    // "Dressing", between "Ingredients" and "Method".
    const isPart: boolean = awaitsSteps && !isLabeled;
    // The first of a list of bare foods, or a remark, straight under a title.
    const startsBody =
      previous === at - 1 && (!isTitleCase(lines[at].text) || (!lines[at + 1].opens && !body.some(listsIngredients)));
    // "Sauce:", where titles have no colon.
    const isSubheading = previous !== undefined && lines[at].text.endsWith(':') && !lines[previous].text.endsWith(':');
    // A paragraph of method that starts with no verb we know.
    const isRemark =
      previous !== undefined &&
      !isTitleCase(lines[at].text) &&
      lines[at + 1].opens &&
      !body.some(listsIngredients) &&
      wordCount(lines[at].text) > 4;
    const isAlone = body.length === 0 && place > 0 && !isTitleCase(lines[at].text);
    if (!(isPart || startsBody || isSubheading || isRemark || isAlone)) titles.push(at);
    awaitsSteps = (isPart || isLabeled) && !sections.includes('steps') && !body.some(({ text }) => isCommand(text));
  }
  return titles;
}

/** The places of the titles. A text marks all its titles one way, so the plainest mark in it decides. */
function titlesOf(lines: TypedLine[]): number[] {
  const where = (test: (line: TypedLine, at: number) => boolean): number[] =>
    [...lines.keys()].filter((at) => test(lines[at], at));
  const labeled = where(({ text }) => TITLE_LABEL.test(text));
  if (labeled.length > 1 || labeled[0] === 0) return labeled;
  const headings = where((line) => line.heading !== undefined && !namesSection(line));
  const hasSections = lines.some((line) => line.heading && namesSection(line));
  if (headings.length > 1 || (headings.length === 1 && hasSections)) return withoutSubheadings(lines, headings);
  const candidates = where((line, at) => mayBeTitle(line, lines[at - 1], lines[at + 1]));
  const marks = [(text: string) => NUMBERING.test(text), (text: string) => isCapitals(nameIn(text))];
  const marked = marks.map((mark) => candidates.filter((at) => mark(lines[at].text)));
  const isRule = (titles: number[]): boolean => titles.length > 1 && titles.length * 3 > candidates.length * 2;
  return marked.find(isRule) ?? withoutStrays(lines, candidates);
}

function passageOf([first, ...lines]: TypedLine[]): Passage {
  // A bracket left open runs on to the next line.
  const runsOn =
    /\([^)]*$/.test(first.text.slice(0, TITLE_LENGTH)) && lines[0]?.opens === false && lines[0].text.endsWith(')');
  const text = runsOn ? `${first.text} ${lines.shift()!.text}` : first.text;
  const title = text
    .replace(TITLE_LABEL, '')
    .replace(NUMBERING, '')
    .replace(/(?<!\.\p{L})[.:]$/u, '');
  return { number: first.number, title, lines };
}

export function passagesOf(lines: TypedLine[]): Passage[] {
  const titles = titlesOf(lines);
  const opening = lines.slice(0, titles[0]);
  const passages = titles.map((at, place) => passageOf(lines.slice(at, titles[place + 1])));
  return opening.length > 0 ? [{ number: opening[0].number, lines: opening }, ...passages] : passages;
}
