import type { Allergen } from './names.js';

/** A recipe as its author wrote it. Foods, amounts and models all derive from this. */
export interface Recipe {
  /** Without one, the title and lines are the recipe's identity. */
  id?: string;
  title: string;
  /** Ingredient lines, as written. */
  ingredients: string[];
  instructions?: string[];
  description?: string;
  tags?: string[];
  /** A book, site or address. Never fetched. */
  source?: string;
  /** As written: "4 sandwiches". */
  yield?: string;
  prepMinutes?: number;
  cookMinutes?: number;
  totalMinutes?: number;
  mealType?: string;
  /** One of METHODS for a drink; other dishes keep their own word. */
  method?: string;
  glass?: string;
  /** On a scale of five. */
  rating?: number;
  ratingCount?: number;
  /** What it sells for. */
  price?: number;
}

/** Something that a kitchen buys. */
export interface Product {
  /** The kitchen's own name for it, which is its identity. */
  name: string;
  /** The food that it is, where the name doesn't say. */
  food?: string;
  /** As written: "70cl", "16 slices". */
  pack?: string;
  /** Of one pack. */
  price?: number;
  /** In percent. */
  abv?: number;
  /** From its label. Empty where the label lists none, and absent where nobody has looked. */
  allergens?: Allergen[];
  /** The label's "may contain". */
  mayContain?: Allergen[];
  /** As written: "1.5 kg", or a number of packs. */
  onHand?: string;
  /** Year, month and day: 2026-10-31. */
  useBy?: string;
}

export interface Review {
  text: string;
  user?: string;
  recipeId?: string;
}

export interface Rating {
  user: string;
  recipeId: string;
  /** From 1 to 5. */
  rating: number;
}

/** A drink's method, for a heading. One that is only poured has none to speak of. */
export const shownMethod = (method: string | undefined): string | undefined => (method === 'none' ? undefined : method);

/** A drink's style, for a heading. The foam of an egg white sour may be aquafaba, so a guest is not told of egg. */
export const shownStyle = (style: string | undefined): string | undefined => style?.replace('egg white', 'foamy');
