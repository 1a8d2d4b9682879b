import type { Job } from '../repertoire/craft.js';

/** What an ingredient can do in a sandwich, from the bottom layer to the top. */
export const JOB_FACTS = {
  bread: { role: 'bread', extra: Infinity, isCore: true },
  creamy: { role: 'spread', extra: 0.7 },
  main: { role: 'filling', extra: 1.5, isCore: true },
  /** Worked into something else. It comes only when asked for. */
  seasoning: { role: 'seasoning', extra: 0.1 },
  cheese: { role: 'cheese', extra: 0.7, isCore: true },
  partner: { role: 'topping', extra: 0.5, isCore: true },
  sauce: { role: 'spread', extra: 0.5 },
  sharp: { role: 'topping', extra: 0.5, isSignature: true },
  fresh: { role: 'crunch', extra: 0.3 },
  finish: { role: 'seasoning', extra: 0.2 },
} satisfies Record<string, Job>;

export type SandwichJob = keyof typeof JOB_FACTS;
export const JOBS = Object.keys(JOB_FACTS) as SandwichJob[];
