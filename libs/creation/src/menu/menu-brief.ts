import { isNear, type Domain } from '@montagu/core';
import { COUNT_PATTERN, numberOf } from '../wishes/figures.js';

/** What a brief says of a menu as a whole. The words of its parts are read as any other brief's are. */
export interface MenuBrief {
  count?: number;
  quotas: { count: number; brief: string }[];
  useUp: string[];
  /** What holds for every item. */
  rest: string;
}

const NUMBER = `(${COUNT_PATTERN})(?![ -]?(?:%|spice))`;
const ITEM = '(?:drink|cocktail|special|sandwich|item|dish|recipe|option)(?:e?s)?';
const QUOTA_START = `(?:at least |just |only |exactly )?${NUMBER} `;
const LINK = '(?:and|with|including|plus)';

/** "eight autumn drinks", "a list of 8 drinks". */
const COUNT = new RegExp(
  `^(?:an? (?:[\\p{L}-]+ )?(?:menu|list) of )?${NUMBER} (?=(?:[\\p{L}'’-]+ ){0,4}${ITEM}\\b)`,
  'iu',
);
/** ", one of them alcohol-free", "and two with mezcal". It ends where something is said of all the items. */
const QUOTA = new RegExp(
  `(?:^|[,;:.] ?(?:${LINK} )?| ${LINK} )${QUOTA_START}(?:of (?:them|which|these) )?(?:(?:that |which )?(?:is|are|(?:must|should|to) be) )?` +
    `(.+?)(?=[,;:.]|$| ${LINK} ${QUOTA_START}| (?:and|but|with) (?:no|nothing|all)\\b)`,
  'giu',
);
const USE_UP = /\b(?:to )?us(?:e|es|ing) up (.+?)(?=[,;:.]|$| (?:and|but) no\b| with\b)/giu;
const EXPIRING = /expir|going off|go off|out of date|use.by|left ?over|left\b|\bstock\b/i;
/** Every menu is varied, so these ask for nothing. */
const ALWAYS = new RegExp(
  `\\b(?:(?:that |which )?(?:spread|vary|range)s? (?:over|across|in) (?:the )?(?:styles|bases|spirits)(?: and (?:styles|bases|spirits))?|` +
    `(?:that |which )?between them|(?:this|next) week(?:['’]s)?|new|different|menu|list|${ITEM})\\b`,
  'giu',
);

const tidy = (text: string): string =>
  text
    .replace(ALWAYS, ' ')
    .replace(/ +/g, ' ')
    .replace(/^[ ,;:.]+|(?:[ ,;:.]|\b(?:that|which|and)\b)+$/g, '');

/** "Three specals" can mean nothing else. */
const respelled = (word: string): string =>
  ['specials', 'sandwiches', 'cocktails'].find((item) => isNear(word.toLowerCase(), item)) ?? word;

export function readMenuBrief(text: string): MenuBrief {
  const brief: MenuBrief = { quotas: [], useUp: [], rest: '' };
  const rest = text
    .trim()
    .replace(/\s+/g, ' ')
    .replace(/\p{L}{6,}s\b/gu, respelled)
    .replace(COUNT, (_, count: string) => ((brief.count = numberOf(count)), ''))
    .replace(USE_UP, (_, foods: string) => {
      brief.useUp.push(...foods.split(/ and (?:the )?/).filter((food) => !EXPIRING.test(food)));
      return '';
    })
    .replace(QUOTA, (_, count: string, wish: string) => {
      brief.quotas.push({ count: numberOf(count), brief: tidy(wish) });
      return '';
    });
  return { ...brief, useUp: brief.useUp.map((food) => food.replace(/^(the|our) /i, '')), rest: tidy(rest) };
}

/** The kind of dish that a brief names, for a request that names no collection. */
export const domainOfMenu = (text: string): Domain | undefined =>
  /\b(drink|cocktail)s?\b/i.test(text) ? 'cocktail' : undefined;
