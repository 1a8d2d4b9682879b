import { UNITS } from '@montagu/foods';

const unitWords = UNITS.flatMap(({ name, symbol, spellings }) => [name, symbol ?? name, ...spellings])
  .filter((word) => word !== 'in')
  .map((word) => word.replace(/[^a-z]+/gi, '[- ]?'));

const NUMERAL = String.raw`\p{N}[\p{N}/⁄.,–-]{0,8}(?: \p{N}[\d/⁄]{0,4})?`;
const NUMBER_WORD = '(?:one|two|three|four|five|six|eight|ten|twelve|half)(?:[- ](?:half|third|quarter|fourth)s?)?';
const NUMBER = `(?:${NUMERAL}|${NUMBER_WORD}(?= ))`;
const SIZE = '(?:(?:an?|of an?|few|small|large|heaping|level|light|good|scant|full) ){0,2}';
/** "do." is ditto. */
const UNIT = `(?:${[...new Set(unitWords)].join('|')}|do|ponies|leaves)(?:e?s)?(?:-?full?s?)?`;

const MEASURED = new RegExp(String.raw`^(?:${NUMBER}|an?(?= )) ?${SIZE}${UNIT}(?![\p{L}'’-])`, 'iu');
const COUNTED = new RegExp(`^(?:${NUMBER} |(?:the )?(?:juice|rind|peel|zest|yolks?|whites?) (?:of|\\p{N}))`, 'iu');

/** Whether text starts with a number and a unit: "1/2 small wine-glass". */
export const isMeasured = (text: string): boolean => MEASURED.test(text);

export const hasAmount = (text: string): boolean => isMeasured(text) || COUNTED.test(text);

export const VERBS = (
  'add arrange assemble bake beat blend boil break bring broil bruise build chill chop combine cook cover crush cut ' +
  'decorate dissolve dress drain drop enjoy fill finish float fold fry garnish grate grill heat ignite lay layer let ' +
  'mash melt mix muddle ornament pile place pour preheat prepare press put remove repeat rim rinse roast roll rub ' +
  'season serve set shake simmer slice spread sprinkle squeeze stack stir strain sweeten take toast top toss twist ' +
  'use whisk wrap'
).split(' ');

const COMMAND = new RegExp(
  String.raw`^(?:then |now |first,? |(?:in|into|to|butter) (?:an?|the|both) |(?:${VERBS.join('|')})\b(?! of |-))`,
  'i',
);
const LOOKS_LIKE_COMMAND = /^(toast|roast \w+|roll|wrap)$/i;

/** Whether text starts as an instruction does. */
export const isCommand = (text: string): boolean => COMMAND.test(text) && !LOOKS_LIKE_COMMAND.test(text);

const AND_COMMAND = new RegExp(String.raw`(?:,? and|;) (?=(?:${VERBS.join('|')})\b)`, 'i');

/** Where "1 lump of sugar, and dissolve it" stops naming and starts instructing, or -1. */
export const commandAt = (text: string): number => text.search(AND_COMMAND);

/** Whether text heads a part of a recipe: "For the sauce". */
export const namesPart = (text: string): boolean =>
  /^(for the \D{1,30}|(for|to) (serve|serving|garnish|finish):?)$/i.test(text) && !text.endsWith('.');

export const wordCount = (text: string): number => text.split(' ').length;
