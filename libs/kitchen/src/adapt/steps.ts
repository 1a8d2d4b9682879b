import { pluralOf, type Ingredient } from '@montagu/foods';

/** One of a recipe's ingredients, and what became of it. */
export interface Fate {
  original: Ingredient;
  /** What the steps are to call it from now on. Empty if it is left out, and absent if it stays. */
  name?: string;
}

const WORD = /[\p{L}\p{N}][\p{L}\p{N}'’-]*/gu;
const LONGEST_NAME = 6;
/** Stands where a left-out ingredient was named, until its list is closed up. */
const GAP = '\0';

const keyOf = (text: string): string => (text.toLowerCase().match(WORD) ?? []).join(' ');

/** Its name as a step would have it, without remarks. */
export const nameInSteps = ({ ownName }: Ingredient): string => ownName.split(/,| \(/)[0];

/** All that a step may call it, the surest first: "smoked turkey breast", then "turkey breast", "turkey" and "meat". */
function namesOf(ingredient: Ingredient): string[][] {
  const { name, food, brand } = ingredient;
  const full = [nameInSteps(ingredient), name, brand ?? [], food ? [food.name, ...food.synonyms] : []].flat();
  const endings = [name, food?.name ?? ''].flatMap((each) =>
    each.split(' ').map((_, at, words) => words.slice(at).join(' ')),
  );
  const source = food?.from.filter((each) => food.name.startsWith(`${each.name} `)) ?? [];
  const wider = [...(food?.ancestors ?? []), ...source].map((each) => each.name);
  return [full, [...endings, ...wider, ...(food?.short ?? [])]].map((names) =>
    names.flatMap((each) => [keyOf(each), pluralOf(keyOf(each))]),
  );
}

/** What each name now stands for. One that two ingredients share stays as it is, unless both became the same. */
function newNames(fates: readonly Fate[]): Map<string, string | undefined> {
  const names = fates.map(({ original }) => namesOf(original));
  const [full, loose] = [0, 1].map((sureness) => {
    const meanings = new Map<string, string | undefined>();
    fates.forEach(({ name }, at) => {
      for (const key of names[at][sureness])
        meanings.set(key, meanings.has(key) && meanings.get(key) !== name ? undefined : name);
    });
    return meanings;
  });
  return new Map([...loose, ...full]);
}

/** Puts new names for old, taking the longest name at each word, so that the "butter" of "peanut butter" is safe. */
function renamed(sentence: string, names: Map<string, string | undefined>): { text: string; namesOthers: boolean } {
  const words = [...sentence.matchAll(WORD)];
  let [text, done, namesOthers] = ['', 0, false];
  for (let at = 0; at < words.length; at++) {
    for (let last = Math.min(words.length, at + LONGEST_NAME) - 1; last >= at; last--) {
      const [start, end] = [words[at].index, words[last].index + words[last][0].length];
      const key = keyOf(sentence.slice(start, end));
      if (!names.has(key) || /[,;:]/.test(sentence.slice(start, end))) continue;
      const name = names.get(key);
      namesOthers ||= name !== '';
      const isVerb = /^ (the|both|each|one|an?|it|them)\b/.test(sentence.slice(end));
      if (name !== undefined) {
        const verb = /^[A-Z]/.test(words[at][0]) ? 'Spread' : 'spread';
        text += sentence.slice(done, start) + (name === '' ? GAP : isVerb ? `${verb} ${name} on` : name);
        done = end;
      }
      at = last;
      break;
    }
  }
  return { text: text + sentence.slice(done), namesOthers };
}

/** "Stir the gin, the vermouth and the bitters" without one of them. */
const closedUp = (text: string): string =>
  text
    .replace(/\b(?:the |an? |some )\0/gi, GAP)
    .replace(/, \0(?=,| and )/g, '')
    .replace(/, ([^,\0]+?),? and \0/g, ' and $1')
    .replace(/(?:,? and|,) \0/g, '')
    .replace(/\0(?:,| and) /g, '');

const capitalized = (text: string): string => text.replace(/^\p{Ll}/u, (letter) => letter.toUpperCase());

/** A recipe's steps, naming its new ingredients. A sentence that is only about a left-out one is dropped. */
export function adaptedSteps(steps: readonly string[], fates: readonly Fate[], added: readonly string[]): string[] {
  if (steps.length === 0) return [];
  const names = newNames(fates);
  const leftOut = fates.filter(({ name }) => name === '').map(({ original }) => nameInSteps(original));
  const adapted = (sentence: string): string[] => {
    const { text, namesOthers } = renamed(sentence, names);
    if (text === sentence) return [sentence];
    if (text.includes(GAP) && !namesOthers && closedUp(text).includes(GAP)) return [];
    if (!closedUp(text).includes(GAP)) return [capitalized(closedUp(text))];
    // Where the words can't be cut out cleanly, the cook is told to pass over them.
    const kept = renamed(sentence, new Map([...names].map(([key, name]) => [key, name || undefined]))).text;
    return [`${capitalized(kept)} (Leave out the ${leftOut.join(' and the ')}.)`];
  };
  return [
    ...added.map((name) => `Measure the ${name} in with the other ingredients.`),
    ...steps
      .map((step) =>
        step
          .split(/(?<=[.!?]) (?=\p{Lu})/u)
          .flatMap(adapted)
          .join(' '),
      )
      .filter(Boolean),
  ];
}
