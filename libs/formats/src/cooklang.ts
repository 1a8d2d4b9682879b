import type { Recipe } from '@montagu/core';
import { stemOf } from './files/file-names.js';
import { decimalIn, lineOf, referenceTo } from './fields/ingredient-lines.js';
import type { RecipeFinder } from './json/recipe-json.js';
import { attempt, type Entry, isKeyed } from './source.js';
import { tidy } from './files/text.js';
import { frontMatterOf } from './json/yaml.js';

/** A mark and its modifiers, then a name that runs to braces or is one word, then perhaps a note. */
const COMPONENT =
  /(?<!\\)([@#~])([@&?+-]{0,3})(?:(?!\s)([^@#~{}\n]{0,200})\{([^{}\n]{0,200})\}|([^\s\p{P}~]+))(?:\(([^()\n]{0,500})\))?/gu;

function withoutComments(text: string): string {
  const [first, ...opened] = text.split('[-');
  const rest = opened.map((part) => (part.includes('-]') ? part.slice(part.indexOf('-]') + 2) : `[-${part}`));
  return [first, ...rest].join('').replace(/(?<!-)--(?!-).*/g, '');
}

/** A paragraph as plain text. Its ingredients are added to `lines`. */
function stepOf(paragraph: string, lines: string[]): string {
  const plain = paragraph.replace(COMPONENT, (...match: (string | undefined)[]) => {
    const [, mark, modifiers = '', words, braces = '', word, note] = match;
    const [amount, unit] = braces.split('%').map((part) => part.trim().replace(/^=|\*$/g, ''));
    const [path, shown] = (words ?? word ?? '').split('|');
    const name = path.replace(/^\.\.?[/\\](.*[/\\])?|\.cook$/g, '');
    const alias = shown ?? name;
    const aside = note ? ` (${note})` : '';
    if (mark === '~') return (tidy(`${amount} ${unit ?? ''}`) || name) + aside;
    // "&" refers back to an ingredient, and adds to the list only if it adds an amount.
    if (mark === '@' && name.trim() && (amount || !modifiers.includes('&'))) {
      const quantity = decimalIn(amount.replace(/ ?\/ ?/, '/'));
      const food = name !== path || modifiers.includes('@') ? referenceTo(name) : name;
      lines.push(lineOf({ amount: quantity, unit, food, note, optional: modifiers.includes('?') }));
    }
    return alias + aside;
  });
  return tidy(plain.replace(/\\([@#~]|$)/gm, '$1'));
}

/** The recipe of a Cooklang file. Without a title in its metadata, it takes the file's name. */
export function cooklangRecipe(text: string, fileName: string, finder: RecipeFinder): Entry<Recipe> {
  return attempt(1, () => {
    const { metadata, body } = frontMatterOf(text);
    const older: [string, string][] = [];
    const notes: string[] = [];
    const stepText = withoutComments(body).replace(/^ *(>>|>|=)(.*)/gm, (_, mark: string, rest: string) => {
      const colon = rest.indexOf(':');
      if (mark === '>>' && colon > 0) older.push([rest.slice(0, colon).trim(), rest.slice(colon + 1).trim()]);
      else if (mark !== '=') notes.push(rest.trim());
      return '';
    });
    const ingredients: string[] = [];
    const instructions = stepText.split(/\n[ \t]*\n/).map((paragraph) => stepOf(paragraph, ingredients));
    const { prep, cook } = isKeyed(metadata.time) ? metadata.time : metadata;
    // Metadata writes a quantity as a step does: "200%ml".
    const stated = Object.fromEntries(
      Object.entries({ prep, cook, ...Object.fromEntries(older), ...metadata }).map(([key, value]) => [
        key,
        typeof value === 'string'
          ? value.replace(/^\{?([\d./ ]*\d) ?% ?(\p{L}[\p{L} ]*)\}?$/u, (all, amount: string, unit: string) =>
              /^(title|description)$/.test(key) ? all : `${amount} ${unit}`,
            )
          : value,
      ]),
    );
    return finder.recipeOf({ recipe: stemOf(fileName), notes: notes.join(' '), ...stated, ingredients, instructions });
  });
}
