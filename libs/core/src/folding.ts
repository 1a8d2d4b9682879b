/** Letters that Unicode does not take apart into a plain letter and an accent. */
const PLAIN: Record<string, string> = { ß: 'ss', æ: 'ae', œ: 'oe', ø: 'o', đ: 'd', ð: 'd', ł: 'l', ı: 'i', þ: 'th' };

/** The first rule that fits gives a word's singular. A word that only looks plural is cut alike on both sides. */
const SINGULARS: [RegExp, string][] = [
  [/(lea|loa|hal|cal)ves$/, '$1f'],
  [/(chill?i)es$/, '$1'],
  [/(cookie|brownie|blondie|smoothie|veggie|hoagie|toastie|sarnie|zombie|brie|pie|quiche|brioche|mousse)s$/, '$1'],
  [/(..)ies$/, '$1y'],
  [/(...o|ch|sh|ss|x|zz|tz)es$/, '$1'],
  [/(..[^s])s$/, '$1'],
];

function singularOf(word: string): string {
  const rule = word.endsWith('s') && SINGULARS.find(([pattern]) => pattern.test(word));
  return rule ? word.replace(...rule) : word;
}

export const withoutAccents = (text: string): string =>
  text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\u0300-\u036f]/g, '')
    .replace(/[ßæœøđðłıþ]/g, (letter) => PLAIN[letter]);

/** The words of a text without what typing varies: "Piña Coladas" is pina, colada, and "Mac 'n' Cheese" mac, and, cheese. */
export function foldedWords(text: string): string[] {
  const unquoted = text.replace(/['`´‘’ʼ′™®\u00ad]/g, '');
  const plain = /^[ -~]*$/.test(unquoted) ? unquoted.toLowerCase() : withoutAccents(unquoted);
  return (plain.match(/[\p{L}\p{N}\p{M}]+|[&+]/gu) ?? []).map((word, at, words) =>
    word === '&' || word === '+' || (word === 'n' && at > 0 && at < words.length - 1) ? 'and' : singularOf(word),
  );
}

/** Equal for two ways of typing one title: "Old-Fashioned" and "old fashioned", "B.L.T." and "BLT". */
export const foldedTitle = (title: string, words = foldedWords(title)): string => words.join('') || title.trim();

const spaced = (text: string): string => ` ${foldedWords(text).join(' ')} `;

/** Whether a text has the whole words of a phrase, one after another. */
export const hasPhrase = (text: string, phrase: string): boolean => spaced(text).includes(spaced(phrase));
