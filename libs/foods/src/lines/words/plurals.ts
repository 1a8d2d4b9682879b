const IRREGULAR = new Map(
  Object.entries({
    leaf: 'leaves',
    loaf: 'loaves',
    half: 'halves',
    tomato: 'tomatoes',
    potato: 'potatoes',
    mango: 'mangoes',
    chili: 'chilies',
    chilli: 'chillies',
    goose: 'geese',
    foot: 'feet',
  }),
);

/** The plural of a name: "bay leaves", "hearts of palm". */
export function pluralOf(name: string): string {
  const of = name.indexOf(' of ');
  if (of > 0) return pluralOf(name.slice(0, of)) + name.slice(of);
  const start = name.lastIndexOf(' ') + 1;
  const irregular = IRREGULAR.get(name.slice(start));
  if (irregular) return name.slice(0, start) + irregular;
  if (/(ss|x|z|ch|sh)$/.test(name)) return `${name}es`;
  if (/[^aeiou]y$/.test(name)) return `${name.slice(0, -1)}ies`;
  return name.endsWith('s') ? name : `${name}s`;
}

const SINGULARS = new Map([...IRREGULAR].map(([one, many]) => [many, one]));

/** The singular of a name that may be in either number: "beef tomatoes", "cherries", "hummus". */
export function singularOf(name: string): string {
  const start = name.lastIndexOf(' ') + 1;
  const irregular = SINGULARS.get(name.slice(start));
  if (irregular) return name.slice(0, start) + irregular;
  if (/(ss|us|(?<!chill?)is|molasses|calvados)$/.test(name)) return name;
  if (/(ook|own|\bp|oag|egg|ooth)ies$|(brio|qui)ches$/.test(name)) return name.slice(0, -1);
  return name
    .replace(/(?<=ll)ies$/, 'i')
    .replace(/ies$/, 'y')
    .replace(/(?<=ss|x|ch|sh)es$|s$/, '');
}

/** The forms that a word may take in the other number. Some are no English, which does no harm. */
export function otherNumberOf(word: string): string[] {
  if (word.length < 3) return [];
  if (!word.endsWith('s') || word.endsWith('ss')) {
    return word.endsWith('o') ? [`${word}s`, `${word}es`] : [`${word}s`, pluralOf(word)];
  }
  if (word.endsWith('ies')) return [word.slice(0, -1), `${word.slice(0, -3)}y`];
  return /(o|ss|x|ch|sh)es$/.test(word)
    ? [word.slice(0, -1), word.slice(0, -2)]
    : [word.slice(0, -1), pluralOf(word.slice(0, -1)), `${word}es`];
}
