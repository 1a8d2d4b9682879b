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
