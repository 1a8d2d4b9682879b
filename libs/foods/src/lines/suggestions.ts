import type { Food } from '../vocabulary/food.js';
import type { Vocabulary } from '../vocabulary/vocabulary.js';
import { distance } from 'fastest-levenshtein';

interface Name {
  text: string;
  food: Food;
  /** A canonical name goes before a synonym or a brand that is as close. */
  penalty: number;
}

/** No name is longer, so the rest of a longer text can't matter. */
const LONGEST = 60;

const plain = (text: string): string =>
  text
    .normalize('NFD')
    .replace(/[\u0300-\u036f'’]/g, '')
    .replace(/[\s-]+/g, ' ')
    .trim()
    .toLowerCase();

const lists = new WeakMap<Vocabulary, Name[]>();

function namesOf(vocabulary: Vocabulary): Name[] {
  const names =
    lists.get(vocabulary) ??
    vocabulary.foods.flatMap((food) =>
      [food.name, ...food.synonyms, ...food.short, ...food.brands].map((text, at) => ({
        text: plain(text),
        food,
        penalty: at ? 0.2 : 0,
      })),
    );
  lists.set(vocabulary, names);
  return names;
}

/** Lower is closer: the name itself, completions of it or of a later word, close spellings, then a name within the text. */
function remoteness(typed: string, name: string): number {
  const left = (name.length - typed.length) / LONGEST;
  if (name.startsWith(typed)) return left && 0.5 + left;
  if (left > 0) {
    const at = name.indexOf(typed);
    if (at > 0 && name[at - 1] === ' ') return 1 + left;
  }
  const allowed = Math.min(3, Math.floor((typed.length + 1) / 3));
  const edits = Math.abs(name.length - typed.length) <= allowed ? distance(typed, name) : Infinity;
  if (edits <= allowed) return 0.7 + edits * 0.6 - (name[0] === typed[0] ? 0.1 : 0);
  return left < 0 && ` ${typed} `.includes(` ${name} `) ? 3 - left : Infinity;
}

/** The foods that someone who typed this may have meant, best first. */
export function suggest(vocabulary: Vocabulary, text: string, limit: number): Food[] {
  const typed = plain(text.slice(0, LONGEST));
  if (!typed) return [];
  const close: { food: Food; rank: number }[] = [];
  for (const { text: name, food, penalty } of namesOf(vocabulary)) {
    const rank = remoteness(typed, name) + penalty;
    if (rank < Infinity) close.push({ food, rank });
  }
  return [...new Set(close.sort((one, other) => one.rank - other.rank).map(({ food }) => food))].slice(0, limit);
}
