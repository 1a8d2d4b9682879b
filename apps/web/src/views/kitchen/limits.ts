/** What every question of this view holds to. */
export interface KitchenFilter {
  collection: string;
  diets: string[];
  avoidAllergens: string[];
}
