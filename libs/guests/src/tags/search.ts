import { bestFit, meaningsOf, type TagSense, type Tagging } from './meanings.js';
import { classifierOf, type Described } from './nearest.js';
import { grouped, ranked, tally } from './tally.js';

/** The user who is searching. */
export interface Asker {
  user: string;
  /** Every tag that they have given, as often as they gave it. */
  tags: readonly string[];
  liked: readonly Described[];
}

export interface MeaningGroup {
  /** The most used first. None for the recipes that fit no meaning. */
  words: string[];
  users: number;
  /** The most tagged first. */
  recipes: { id: string; users: number }[];
  intended: boolean;
}

const USUAL_THRESHOLD = 0.15;
const WORDS_SHOWN = 5;

const commonest = <T>(items: readonly (T | undefined)[]): T | undefined =>
  ranked(tally(items.filter((item) => item !== undefined)))[0];

/** Gives a recipe the meaning that most of its taggers had in mind, or else that of its nearest neighbors. */
function sorterOf(
  meant: ReadonlyMap<Tagging, TagSense>,
  recipes: ReadonlyMap<string, Described>,
): (recipe: Described) => TagSense | undefined {
  const labels = new Map(
    Array.from(
      grouped(meant, ([{ recipeId }]) => recipeId),
      ([id, votes]) => [id, commonest(votes.map(([, meaning]) => meaning))!],
    ),
  );
  const classify = classifierOf(Array.from(labels, ([id, meaning]) => [recipes.get(id)!, meaning] as const));
  return (recipe) => labels.get(recipe.id) ?? classify(recipe);
}

/**
 * Groups the recipes that have a tag by what it means on them (Sippel, section 7). `found` has them all, and `given` is
 * who tagged which. The asker's meaning comes first, then the others by their number of users.
 */
export function groupByMeaning(
  found: readonly Described[],
  given: readonly Tagging[],
  { asker, threshold = USUAL_THRESHOLD }: { asker?: Asker; threshold?: number } = {},
): MeaningGroup[] {
  const byRecipe = grouped(given, ({ recipeId }) => recipeId);
  const taggingsOf = (id: string): Tagging[] => byRecipe.get(id) ?? [];
  const recipes = new Map(
    found.map((recipe) => [
      recipe.id,
      { ...recipe, tags: [...recipe.tags, ...taggingsOf(recipe.id).flatMap(({ words }) => words)] },
    ]),
  );
  const taggings = given.filter(({ recipeId }) => recipes.has(recipeId));
  const meant = meaningsOf(taggings, threshold);

  // Those who gave no other tags, on recipes unlike any so far, may mean something else again. Foods stand in for their tags.
  const byTags = sorterOf(meant, recipes);
  const strays = new Set(
    [...recipes.values()].filter((recipe) => byRecipe.has(recipe.id) && !byTags(recipe)).map(({ id }) => id),
  );
  const byFoods = taggings
    .filter(({ recipeId }) => strays.has(recipeId))
    .map((tagging) => ({ ...tagging, words: recipes.get(tagging.recipeId)!.foods }));
  for (const [tagging, meaning] of meaningsOf(byFoods, threshold)) meant.set(tagging, meaning);

  const sort = sorterOf(meant, recipes);
  const groups = grouped(recipes.values(), sort);
  const meanings = [...groups.keys()].filter((meaning) => meaning !== undefined);
  const intended =
    asker &&
    (commonest(
      taggings.filter(({ user }) => user === asker.user).map(({ recipeId }) => sort(recipes.get(recipeId)!)),
    ) ??
      bestFit(asker.tags, meanings) ??
      commonest(asker.liked.map(sort)));
  const standing = ({ words, users, intended }: MeaningGroup): number =>
    words.length === 0 ? -1 : intended ? taggings.length + 1 : users;
  return Array.from(groups, ([meaning, members]) => ({
    words: ranked(meaning ?? []).slice(0, WORDS_SHOWN),
    users: new Set(members.flatMap(({ id }) => taggingsOf(id).map(({ user }) => user))).size,
    recipes: members.map(({ id }) => ({ id, users: taggingsOf(id).length })).sort((a, b) => b.users - a.users),
    intended: meaning !== undefined && meaning === intended,
  })).sort((a, b) => standing(b) - standing(a));
}
