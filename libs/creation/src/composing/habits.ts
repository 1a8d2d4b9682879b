import type { Palette } from '@montagu/dishes';
import { isAmong, perFood, type Food } from '@montagu/foods';
import type { Chance } from './chance.js';
import FLOURISHES from './generated/flourishes.js';
import type { Prospect } from './surveys.js';
import { softmax } from './temperature.js';

/** The penalty for a food that every draw has. */
const HABIT = 2.2;
/** The same for a palette. It bites sooner, since one palette's recipes in a kitchen are much alike. */
const PALETTE_HABIT = 5.5;
/** The same for a style of drink. A bar's citrus and soda would otherwise make most of them sours and Collinses. */
const STYLE_HABIT = 2.2;
/** The most that a whim adds or takes for one food. */
const WHIM = 0.3;
const ROUNDS = 8;
/** The penalty for a flourish, in a draw that doesn't welcome it. */
const UNWELCOME = 0.7;

const flourishOf = perFood((food) => Object.keys(FLOURISHES).findIndex((name) => isAmong([name], food)));

/** What one draw holds against each food. */
export type Restraint = (food: Food) => number;

export const NO_RESTRAINT: Restraint = () => 0;

/** Keeps a flourish from turning up in every other recipe, and is for or against each other food on a whim. */
export function restraintOf(chance: Chance): Restraint {
  const penalties = Object.values(FLOURISHES).map((share, at) => (chance.draw(-10 - at) < share ? 0 : UNWELCOME));
  return (food) => (penalties[flourishOf(food)] ?? 0) + WHIM * (1 - 2 * chance.draw(food.id));
}

/**
 * Many palettes lead to a kitchen's few best things, such as its one sherry, which chance by palette alone would then serve
 * every time. So a recipe is penalized for its palette, its style and each food, by how often they are drawn.
 */
export function habitsIn(prospects: readonly Prospect[], chance: Chance): (prospect: Prospect) => number {
  const shares = new Map<Food | Palette | string, number>();
  const shareOf = (key?: Food | Palette | string): number => (key && shares.get(key)) || 0;
  const habitOf = ({ foods, palette, form }: Prospect): number =>
    foods.reduce(
      (sum, food) => sum + HABIT * shareOf(food) ** 2,
      PALETTE_HABIT * shareOf(palette) + STYLE_HABIT * shareOf(form.style),
    );
  // The penalties change the shares in turn. The mean over the rounds settles, where one step would only crown the runner-up.
  for (let round = 1; round <= ROUNDS; round++) {
    const scores = prospects.map((each) => each.score - habitOf(each));
    const best = Math.max(...scores);
    const behind = scores.map((score) => best - score);
    for (const [key, share] of shares) shares.set(key, share * (1 - 1 / round));
    softmax(behind, chance.temperature + WHIM).forEach((share, at) => {
      const { palette, form, foods } = prospects[at];
      for (const key of [palette, form.style, ...foods]) if (key) shares.set(key, shareOf(key) + share / round);
    });
  }
  return habitOf;
}
