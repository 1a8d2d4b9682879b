import type { Job } from '../repertoire/craft.js';

/** What an ingredient can do in a drink, in pouring order. */
export const JOB_FACTS = {
  muddled: { role: 'muddled', extra: 0.4, isSignature: true },
  base: { role: 'base spirit', extra: 2.5, isCore: true },
  second: { role: 'base spirit', extra: 1.2, isCore: true },
  'zero base': { role: 'base spirit', extra: 2.5, isCore: true },
  'dry wine': { role: 'modifier', extra: 1.2 },
  'sweet wine': { role: 'modifier', extra: 1.4 },
  aperitivo: { role: 'modifier', extra: 1.4, isCore: true },
  amaro: { role: 'modifier', extra: 1.2 },
  liqueur: { role: 'modifier', extra: 1 },
  coffee: { role: 'modifier', extra: 2.5, isCore: true },
  juice: { role: 'modifier', extra: 1.8 },
  'savory juice': { role: 'lengthener', extra: 3, isCore: true },
  citrus: { role: 'sour', extra: 2.5, isCore: true, isSignature: true },
  cordial: { role: 'sweetener', extra: 2 },
  syrup: { role: 'sweetener', extra: 1.4 },
  cream: { role: 'body', extra: 3, isCore: true },
  foam: { role: 'body', extra: 1.5 },
  bitters: { role: 'bitters', extra: 0.2 },
  seasoning: { role: 'seasoning', extra: 0.3 },
  hot: { role: 'lengthener', extra: Infinity, isCore: true },
  sparkling: { role: 'lengthener', extra: 3, isCore: true },
  soda: { role: 'lengthener', extra: 3, isCore: true },
  /** It counts as an ingredient only when asked for. */
  garnish: { role: 'garnish', extra: 0.1 },
} satisfies Record<string, Job>;

export type DrinkJob = keyof typeof JOB_FACTS;
export const JOBS = Object.keys(JOB_FACTS) as DrinkJob[];
