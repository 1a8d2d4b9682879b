import { type Fields, Schema } from './layout.js';

const HEADERS = {
  id: 'id recipeid cocktailid drinkid uid uuid identifier iddrink idmeal',
  title:
    'title recipetitle recipename cocktailname drinkname sandwichname dishname menuitem strmeal name cocktail drink ' +
    'sandwich dish recipe prepname prepitem preprecipe subrecipe batchname ' +
    'titel titre titulo titolo nom nombre nome naam rezept recette receta',
  ingredients:
    'ingredients recipeingredient recipeingredients ingredientlines ingredientlist ingredientslist ingredientgroups ' +
    'extendedingredients recipeingredientparts zutaten ingredientes ingredienti ingredienser ingredienten ' +
    'whatsinit spec specs',
  ingredient:
    'ingredient ingredientname ingredientline ingredienttext ingredientitem ingred ing food component item zutat ingrediente',
  amount: 'amount quantity qty measure measurement amt ingredientamount ingredientquantity ingredientqty menge',
  /** Amounts under a header that is, or ends in, their unit. */
  measured:
    'ml cl oz floz g grams ounces dashes weight volume pour amountml amountcl amountoz amountg qtyml qtyoz qtyg ' +
    'quantityml quantityoz quantityg measureml measureoz volumeml volumeoz weightg',
  amounts:
    'amounts quantities measures measurements ingredientmeasures ingredientquantities recipeingredientquantities',
  unit: 'unit units uom ingredientunit einheit',
  note: 'note ingredientnote comment',
  garnish: 'garnish garnishes',
  instructions:
    'instructions recipeinstructions directions steps instruction step direction preparation procedure ' +
    'zubereitung preparacion preparazione instrucciones',
  description: 'description summary introduction notes beschreibung',
  tags: 'tags tag keywords categories category cuisine recipecuisine area iba labels diet',
  source: 'sourceurl orgurl url originalurl link weblink isbasedon source sourcename credittext book reference author',
  yield: 'yield recipeyield yields makes servings recipeservings serves portions portionen',
  prepMinutes:
    'prepminutes preptimeseconds preptime preparationtime preptimeminutes workingtime activetime timeprep prep',
  cookMinutes:
    'cookminutes cooktimeseconds performtimeseconds cooktime cookingtime cooktimeminutes performtime waitingtime timecook cook',
  totalMinutes:
    'totalminutes totaltimeseconds totaltime totaltimeminutes readyinminutes readyin minutes time timerequired duration',
  mealType: 'mealtype course meal recipecategory',
  method: 'method cookingmethod technique',
  glass: 'glass glassware glasstype',
  rating: 'rating aggregaterating aggregatedrating averagerating avgrating ratingvalue myrating stars score bewertung',
  price: 'sellingprice sellprice saleprice menuprice retailprice price preis prix precio',
  ratingCount: 'ratingcount ratingscount numratings numberofratings reviewcount votes',
};

export type RecipeField = keyof typeof HEADERS;
export type RecipeFields = Fields<RecipeField>;
export type RecipeSchema = Schema<RecipeField>;

export const recipeSchema = (columns?: Record<string, string>): RecipeSchema =>
  new Schema(HEADERS, columns, ['ingredients', 'ingredient', 'amount', 'unit', 'note', 'instructions', 'tags']);
