import { capitalized } from '@montagu/core';
import { textAt } from '@montagu/corpus';
import { isKindOf, perFood, type Food, type Vocabulary } from '@montagu/foods';
import type { Affinity } from '../learning/affinity.js';
import { EXAMPLES_EACH, findPair, NO_EXAMPLE, recipesWith, type EvidenceSection } from '../learning/evidence.js';
import type { Reason } from '../request.js';

const THOUSANDS = /\B(?=(\d{3})+$)/g;

const counted = (recipes: number): string =>
  recipes === 1 ? '1 recipe' : `${recipes.toString().replace(THOUSANDS, ',')} recipes`;

/** Says why each ingredient is there, from the collection's true counts. */
export class Reasons {
  private readonly witnessFor = perFood((food) => this.nearestUsed(food));

  constructor(
    private readonly evidence: EvidenceSection,
    private readonly affinity: Affinity,
    private readonly vocabulary: Vocabulary,
  ) {}

  of(food: Food, recipe: readonly Food[], asked: boolean): Reason {
    const witness = this.witnessFor(food);
    let partner = witness;
    let strongest = -Infinity;
    for (const other of recipe) {
      if (other === food || other === witness) continue;
      const strength = this.affinity.between(other, food);
      if (strength <= strongest || findPair(this.evidence, witness.id, other.id) < 0) continue;
      partner = other;
      strongest = strength;
    }
    return this.write(food, witness, partner, asked);
  }

  /** The food itself or, when the collection lacks it, the commonest of its nearest relatives. Lemon is none of carrot's. */
  private nearestUsed(food: Food): Food {
    const uses = ({ id }: Food): number => recipesWith(this.evidence, id);
    if (uses(food) > 0) return food;
    for (const kind of [food, ...food.ancestors.filter(({ traits }) => !traits.has('vague'))]) {
      const seen = this.vocabulary.foods.filter((other) => isKindOf(other, kind) && uses(other) > 0);
      if (seen.length > 0) return seen.sort((a, b) => uses(b) - uses(a))[0];
    }
    return food;
  }

  /** `partner` is the witness itself when no other ingredient ever meets it. */
  private write(food: Food, witness: Food, partner: Food, asked: boolean): Reason {
    const { evidence } = this;
    const paired = partner !== witness;
    const subject =
      witness === food
        ? capitalized(food.name)
        : isKindOf(witness, food)
          ? `${capitalized(witness.name)}, a kind of ${food.name},`
          : `No recipe here lists ${food.name}, but its relative ${witness.name}`;
    const finding =
      recipesWith(evidence, witness.id) === 0
        ? `No recipe here lists ${food.name} or a close relative.${asked ? '' : ' It is here for its flavor.'}`
        : `${subject} is in ${paired ? this.meetings(witness, partner) : counted(recipesWith(evidence, witness.id))}.`;
    return {
      text: asked ? `You asked for it. ${finding}` : finding,
      partner: paired ? partner.name : '',
      together: paired ? recipesWith(evidence, food.id, partner.id) : 0,
      recipes: recipesWith(evidence, food.id),
      partnerRecipes: paired ? recipesWith(evidence, partner.id) : 0,
      examples: this.examplesOf(findPair(evidence, witness.id, partner.id)),
    };
  }

  private meetings(food: Food, partner: Food): string {
    const { evidence } = this;
    const together = recipesWith(evidence, food.id, partner.id);
    const partnerRecipes = recipesWith(evidence, partner.id);
    if (partnerRecipes === 1) return `the only recipe with ${partner.name}`;
    const lift = together / partnerRecipes / (recipesWith(evidence, food.id) / evidence.recipeCount);
    const unusual = together >= 3 && lift >= 2 ? `, ${Math.round(lift)} times its usual share` : '';
    return `${together.toString().replace(THOUSANDS, ',')} of the ${counted(partnerRecipes)} with ${partner.name}${unusual}`;
  }

  private examplesOf(pair: number): Reason['examples'] {
    const { examples, ids, titles } = this.evidence;
    const rows = pair < 0 ? [] : [...examples.subarray(pair * EXAMPLES_EACH, (pair + 1) * EXAMPLES_EACH)];
    return rows
      .filter((row) => row !== NO_EXAMPLE)
      .map((row) => ({ id: textAt(ids, row), title: textAt(titles, row) }));
  }
}
