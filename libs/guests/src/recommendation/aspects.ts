/** What a reason can be about, besides a food. They follow the reasons that Sippel reports in section 6. */
export const ASPECTS = ['combination', 'time', 'ease', 'health'] as const;
export type Aspect = (typeof ASPECTS)[number];
