/** What an ingredient can do in a sandwich, from the bottom layer to the top. */
export const JOBS = ['bread', 'creamy', 'main', 'cheese', 'partner', 'sauce', 'sharp', 'fresh', 'finish'] as const;
export type SandwichJob = (typeof JOBS)[number];
