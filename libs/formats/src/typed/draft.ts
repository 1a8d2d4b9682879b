import { splitIngredients } from '../fields/cells.js';
import { withoutStepNumber } from '../fields/recipe-fields.js';
import { type RecipeField, recipeSchema } from '../fields/recipe-headers.js';
import { sectionLabeled } from '../section-labels.js';
import type { Keyed } from '../source.js';
import type { TypedLine } from './lines.js';
import { foodsIn, sentencesOf } from './prose.js';
import { commandAt, hasAmount, isCommand, namesPart, wordCount } from './wording.js';

/** A line at least this long may have been broken to fit the page. */
const WRAPPED_LENGTH = 55;
const BARE_FOOD_WORDS = 6;
const SHORT_WORDS = 4;

const LABELED = /^(\p{L}[\p{L} ]{1,20}): ?(\S.*)|^(serves|makes) (.{1,40}?)\.?$/iu;
const GLASS = /^(?:[\p{L}&-]+ ){1,3}(?:glass|flute|mug)$/iu;
const IN_VESSEL = / in(?:to)? (?:[\w,]+ ){0,4}(?:glass|tumbler|mug|bowl)$/i;
const DITTO = /^([\p{N}/ -]{1,12})(?:do\.?|ditto|") /u;

const schema = recipeSchema();

/** The field that the "Serves" of "Serves: 4" names. */
export const fieldLabeled = (label: string): RecipeField | undefined => schema.meaningOf(label)?.field;

/** Joins the lines that were broken to fit the page. */
function unwrapped(lines: TypedLine[]): TypedLine[] {
  const joined: TypedLine[] = [];
  lines.forEach((line, at) => {
    const { text } = line;
    const [last, above] = [joined.at(-1), lines[at - 1]?.text ?? ''];
    const isMarked = line.opens || line.bulleted || line.heading || sectionLabeled(text) || LABELED.test(text);
    const isNextItem =
      withoutStepNumber(text) !== text || (hasAmount(text) && (hasAmount(above) || /[.:]$/.test(above)));
    const runsOn = last && (/^\p{Ll}/u.test(text) || !hasAmount(last.text) || above.endsWith(','));
    if (runsOn && !isMarked && !isNextItem && above.length >= WRAPPED_LENGTH) last.text += ` ${text}`;
    else joined.push({ ...line });
  });
  return joined;
}

/** The lines under one title, sorted into ingredients, steps and the rest. */
export class TypedRecipe {
  readonly details: Keyed = {};
  readonly ingredients: string[] = [];
  readonly steps: string[] = [];
  readonly remarks: string[] = [];
  /** Whether the text itself says which lines are the ingredients. */
  isLabeled = false;
  /** Old books end each ingredient with a period, and leave some to the instructions. */
  isOldStyle = false;
  private section?: ReturnType<typeof sectionLabeled>;

  constructor(lines: TypedLine[]) {
    for (const line of unwrapped(lines)) this.add(line);
  }

  private add(line: TypedLine): void {
    const section = sectionLabeled(line.text);
    if (section) {
      this.section = section;
      if (section !== 'ingredients' || this.isLabeled) return;
      this.isLabeled = true;
      // What looked like a list, above the real one, was talk about the dish.
      if (!this.ingredients.some(hasAmount)) this.remarks.push(this.ingredients.splice(0).join(' '));
    } else if (!this.addLabeled(line.text)) {
      if (this.section === 'notes' || line.isAside) this.remarks.push(line.text);
      else if (this.section === 'steps') this.steps.push(line.text);
      else this.addUnlabeled(line);
    }
  }

  private addLabeled(text: string): boolean {
    const [written = '', value = ''] = LABELED.exec(text)?.slice(1).filter(Boolean) ?? [];
    const label = /^(active|total)$/i.test(written) && /^\d+ ?(min|h)/i.test(value) ? `${written} time` : written;
    const field = fieldLabeled(label);
    const isTime = field?.endsWith('Minutes');
    if (!field || /^(title|amounts?|measured|unit)$/.test(field) || (isTime && !/\p{N}/u.test(value))) return false;
    if (field === 'ingredients' || field === 'ingredient') {
      this.isLabeled = true;
      for (const line of splitIngredients(value.replace(/\.$/, ''))) this.ingredients.push(line);
    } else if (field === 'instructions' || (field === 'method' && value.includes(' '))) {
      if (this.ingredients.length > 0) this.section = 'steps';
      this.steps.push(value);
    } else if (field === 'note' || field === 'description') this.remarks.push(value);
    else this.details[label] = value;
    return true;
  }

  private addUnlabeled({ text: written, bulleted, heading }: TypedLine): void {
    const text = withoutStepNumber(written).replace(/^\[(?!optional)([^\d:[\]]{1,30})\]$/i, '$1:');
    const isSentence = /[.!]$/.test(text);
    const isLabel = text.endsWith(':') && !isCommand(text) && wordCount(text) <= SHORT_WORDS;
    if (heading || isLabel || namesPart(text)) {
      if (this.steps.length === 0) this.ingredients.push(text.replace(/:?$/, ':'));
    } else if (GLASS.test(text) && !hasAmount(text) && !isCommand(text)) {
      this.details.glass = text;
    } else if (
      bulleted ? !(isCommand(text) && (isSentence || / (the|and|into|until)\b/.test(text))) : this.isListed(text)
    ) {
      this.ingredients.push(text);
    } else {
      this.addSentences(sentencesOf(text.replace(/^take (?=\p{N})/iu, '')));
    }
  }

  private isListed(text: string): boolean {
    return this.section === 'ingredients' && this.steps.length === 0 && !/[.!]$/.test(text) && !isCommand(text);
  }

  /** A paragraph may start with ingredients and go on to instructions. */
  private addSentences(sentences: string[]): void {
    let listed = 0;
    while (listed < sentences.length && this.isIngredient(sentences[listed])) {
      const sentence = sentences[listed];
      const end = commandAt(sentence);
      this.isOldStyle ||= sentence.endsWith('.');
      this.addIngredient(end < 0 ? sentence : sentence.slice(0, end));
      if (end >= 0) break;
      listed++;
    }
    const rest = sentences.slice(listed).join(' ');
    const isFirst = this.ingredients.length + this.steps.length === 0;
    if (rest) (isFirst && !sentences.some(isCommand) && !/\d/.test(rest) ? this.remarks : this.steps).push(rest);
  }

  private isIngredient(sentence: string): boolean {
    if (hasAmount(sentence)) return !sentence.endsWith(':');
    if (isCommand(sentence) || /^\(|[:!?]$| full\b/.test(sentence)) return false;
    const items = splitIngredients(sentence);
    if (items.some((item) => wordCount(item) > BARE_FOOD_WORDS && !hasAmount(item))) return false;
    const isFood = items.length > 0 && foodsIn(items[0]).length > 0;
    if (!sentence.endsWith('.')) {
      const startsList = isFood && wordCount(items[0]) <= SHORT_WORDS;
      return this.steps.length === 0 && (startsList || this.ingredients.length > 0);
    }
    const isInList = this.steps.length === 0 || this.isOldStyle || this.steps.at(-1)!.endsWith(':');
    return isInList && isFood && wordCount(sentence) <= SHORT_WORDS;
  }

  private addIngredient(sentence: string): void {
    const unitAbove = /^[\p{N}/ -]{1,12}(\p{L}\S*)/u.exec(this.ingredients.at(-1) ?? '')?.[1];
    const line = sentence
      .replace(/\.$/, '')
      .replace(IN_VESSEL, '')
      .replace(DITTO, (ditto, amount: string) => (unitAbove ? `${amount}${unitAbove} ` : ditto));
    const items = splitIngredients(line);
    const isList = items.filter(hasAmount).length > 1 || (items.length > 2 && !hasAmount(line));
    for (const item of isList ? items : [line]) this.ingredients.push(item);
  }
}
