/** A cluster. Its id is its place in the list, from 1. */
export interface RecipeGroup {
  name: string;
  /** The foods that mark it out. */
  foods: string[];
  /** The recipe nearest to its center. */
  typical: number;
  /** Its members are those from `start` on. */
  start: number;
  size: number;
  /** In a tree: the id of the cluster that it is a half of, the splits above it, and the distance between its halves. */
  parent?: number;
  depth?: number;
  height?: number;
}

/** Clusters as runs of one list of members. A tree's runs nest, and it lists them in the order that they split. */
export interface Clustering {
  groups: RecipeGroup[];
  /** The members. With fuzzy clusters, a recipe may be there several times. */
  recipes: Uint32Array;
  /** For flat clusters, each member's distance from the center and, if they are fuzzy, how much it belongs. */
  distances?: Float32Array;
  memberships?: Float32Array;
}
