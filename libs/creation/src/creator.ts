import { mix, seededRandom, type Random } from '@montagu/core';
import type { Food, Vocabulary, LineReader } from '@montagu/foods';
import { Affinity } from './affinity.js';
import { Composer } from './composer.js';
import { Copies, fingerprintOf } from './copies.js';
import { rulesFor } from './domains.js';
import { Larder } from './larder.js';
import { obstacleTo, type Setbacks } from './obstacles.js';
import { orderOf, type Order } from './order.js';
import { dietFactsOf } from './portions.js';
import { Reasons } from './reasons.js';
import type { CreatedRecipe, CreationRequest, DietFacts } from './request.js';
import type { Dish, Plan, Rules } from './rules.js';
import type { CreationSection } from './training.js';

const MOST_ATTEMPTS = 120;
/** After this many attempts at one recipe, each is more daring than the last; after twice as many, any food will do. */
const PATIENCE = 12;
const DARING_STEP = 0.02;
/** For this many attempts, even a near copy is turned down. */
const TWIN_PATIENCE = 4;

function drawn(plans: readonly { plan: Plan; weight: number }[], random: Random, attempt: number): Plan {
  // Once the likely plans have had their chance, each has its turn.
  if (attempt >= 3 * PATIENCE) return plans[attempt % plans.length].plan;
  let left = random() * plans.reduce((total, { weight }) => total + weight, 0);
  return (plans.find(({ weight }) => (left -= weight) < 0) ?? plans[0]).plan;
}

/** Creates recipes that the collection doesn't hold. The same section and request always give the same ones. */
export class Creator {
  private readonly vocabulary: Vocabulary;
  private readonly rules: Rules;
  private readonly composer: Composer;
  private readonly reasons: Reasons;
  private readonly copies: Copies;

  constructor(section: CreationSection, reader: LineReader) {
    const { vocabulary } = reader;
    const affinity = new Affinity(section.affinity, vocabulary);
    this.vocabulary = vocabulary;
    this.rules = rulesFor(section.domain, section.habits, reader, affinity);
    this.composer = new Composer(
      new Larder(this.rules, affinity, section.evidence.recipeCount, vocabulary),
      this.rules,
    );
    this.copies = new Copies(section.copies, section.domain, vocabulary);
    this.reasons = new Reasons(section.evidence, affinity, vocabulary);
  }

  create(request: CreationRequest): CreatedRecipe[] {
    const order = orderOf(request, this.rules, this.vocabulary);
    const setbacks: Setbacks = {};
    const recipes = this.fill(order, setbacks);
    if (recipes.length > 0) return recipes;
    const succeeds = (eased: Order): boolean => this.fill(eased, {}).length > 0;
    throw obstacleTo(order, setbacks, succeeds, this.rules.noun, this.vocabulary);
  }

  private fill(order: Order, setbacks: Setbacks): CreatedRecipe[] {
    const { composer, rules } = this;
    const plans = rules.plansFor(order);
    // The seeds are mixed in, or one random seed would favor the same foods whatever they were.
    const random = seededRandom(mix(order.randomSeed) ^ fingerprintOf(order.seeds));
    const recipes: CreatedRecipe[] = [];
    const made = new Set<number>();
    composer.begin(order);
    let budget = plans.length > 0 ? MOST_ATTEMPTS + PATIENCE * order.count : 0;
    for (let attempt = 0; attempt < MOST_ATTEMPTS && budget-- > 0; attempt++) {
      const plan = drawn(plans, random, attempt);
      const foods = composer.compose(plan, random, Math.max(0, attempt - PATIENCE) * DARING_STEP);
      if (composer.unmet && !composer.widen()) setbacks.unmet ??= composer.unmet;
      if (attempt === 2 * PATIENCE) composer.widen();
      if (!foods || made.has(fingerprintOf(foods))) continue;
      if (this.copies.has(foods)) {
        setbacks.copied = true;
        continue;
      }
      if (attempt < TWIN_PATIENCE && this.copies.hasTwinOf(foods)) continue;
      const dish = rules.finish(foods, plan, order);
      const served = dish && foods.concat(dish.extras.map(({ food }) => food));
      if (!served || this.copies.has(served)) continue;
      if (recipes.push(this.explained(dish, foods, dietFactsOf(served), order)) === order.count) break;
      made.add(fingerprintOf(foods));
      composer.remember(foods);
      attempt = -1;
    }
    return recipes;
  }

  private explained(
    { name, ingredients, extras, instructions, drink }: Dish,
    foods: Food[],
    { allergens, mayContain, diets }: DietFacts,
    order: Order,
  ): CreatedRecipe {
    const recipe = {
      name,
      ingredients: ingredients.map(({ food, portion }) => ({
        food: portion.food,
        line: portion.line,
        quantity: portion.quantity,
        unit: portion.unit,
        role: portion.role,
        color: portion.color,
        reason: this.reasons.of(food, foods, order.seeds.includes(food)),
      })),
      extras: extras.map(({ portion }) => portion),
      instructions,
      servings: order.servings,
      allergens,
      mayContain,
      diets,
    };
    return drink ? Object.assign(recipe, drink) : recipe;
  }
}
