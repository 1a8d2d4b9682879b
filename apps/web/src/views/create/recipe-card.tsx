import type { CreatedRecipe, MenuItem } from '@montagu/contracts';
import { shownMethod, shownStyle } from '@montagu/core';
import type { ReactNode } from 'react';
import { currentOf, type Asked } from '../../api/hooks.js';
import { Checked } from '../../recipe/checked.js';
import { DietFacts } from '../../recipe/diet-facts.js';
import { Steps } from '../../recipe/steps.js';
import styles from './recipe-card.module.css';
import { ServingFigures } from './serving-figures.js';

interface RecipeCardProps {
  recipe: CreatedRecipe;
  facts: Asked<MenuItem>;
  /** It was made for an order before the one that stands now. */
  isEarlier: boolean;
  ingredients: ReactNode;
  children: ReactNode;
}

export function RecipeCard({ recipe, facts, isEarlier, ingredients, children }: RecipeCardProps): ReactNode {
  const { name, description, why, riffOn, style, method, glass, servings } = recipe;
  const traits = new Set([riffOn && `a riff on ${riffOn}`, shownStyle(style), shownMethod(method), glass]);
  return (
    <article className={`card ${styles.recipe}`}>
      <header aria-live="polite">
        {isEarlier && <p className="warning screen-only">The earlier recipe, not made for your latest request</p>}
        <h2>{name}</h2>
        <p>{description}</p>
        <p className="label">{[...traits, `serves ${servings}`].filter(Boolean).join(' · ')}</p>
      </header>
      {ingredients}
      {why && (
        <p className="small">
          <b>Why it works.</b> {why}
        </p>
      )}
      <Steps steps={recipe.instructions} />
      <Checked by={facts}>{(current) => <DietFacts facts={current} />}</Checked>
      <ServingFigures recipe={recipe} cost={currentOf(facts)?.cost} />
      {children}
    </article>
  );
}
