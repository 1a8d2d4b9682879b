import { pairedTest, type PairedTest } from './t-test.js';

export interface TastingMarks {
  personal: number;
  impersonal: number;
}

export interface Answer {
  participant: string;
  pair: number;
  /** One for each source. */
  marks: readonly TastingMarks[];
}

export interface Results {
  /** For each pair, then overall, the means of each source. There are none until someone has answered. */
  pairs: { answers: number; means: Partial<TastingMarks>[] }[];
  means: Partial<TastingMarks>[];
  personal?: PairedTest;
  impersonal?: PairedTest;
}

const SIDES = [0, 1];

function meansOf(answers: readonly (readonly TastingMarks[])[]): TastingMarks[] {
  const mean = (side: number, kind: keyof TastingMarks): number =>
    answers.reduce((sum, marks) => sum + marks[side][kind], 0) / answers.length;
  return SIDES.map((side) => ({ personal: mean(side, 'personal'), impersonal: mean(side, 'impersonal') }));
}

const meansIfAny = (answers: readonly (readonly TastingMarks[])[]): Partial<TastingMarks>[] =>
  answers.length > 0 ? meansOf(answers) : [{}, {}];

/** One person's answers are not independent of each other, so the overall figures take each participant once, at their mean. */
export function resultsOf(answers: readonly Answer[], pairCount: number): Results {
  const byPair = Array.from({ length: pairCount }, (): (readonly TastingMarks[])[] => []);
  const byParticipant = new Map<string, (readonly TastingMarks[])[]>();
  for (const { participant, pair, marks } of answers) {
    byPair[pair].push(marks);
    if (!byParticipant.get(participant)?.push(marks)) byParticipant.set(participant, [marks]);
  }
  const participants = Array.from(byParticipant.values(), meansOf);
  const test = (kind: keyof TastingMarks): PairedTest | undefined => {
    const [first, second] = SIDES.map((side) => participants.map((marks) => marks[side][kind]));
    return pairedTest(first, second);
  };
  return {
    pairs: byPair.map((given) => ({ answers: given.length, means: meansIfAny(given) })),
    means: meansIfAny(participants),
    personal: test('personal'),
    impersonal: test('impersonal'),
  };
}
