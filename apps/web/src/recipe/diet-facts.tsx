import type { AnalyzeResponse } from '@montagu/contracts';
import type { ReactNode } from 'react';
import { useDiet, type DietSetting } from '../shell/use-diet.js';
import styles from './diet-facts.module.css';

export type Facts = Pick<AnalyzeResponse, 'allergens' | 'mayContain' | 'diets' | 'brokenDiets'> & {
  unknown?: string[];
};

/** Why a recipe doesn't suit a person. Empty when it does. */
export function conflicts(
  { allergens, mayContain, diets, brokenDiets, unknown = [] }: Facts,
  diet: DietSetting,
): string[] {
  const riskOf = (allergen: string): string[] => {
    if (allergens.includes(allergen)) return [`contains ${allergen}`];
    if (mayContain.includes(allergen)) return [`may contain ${allergen}`];
    return unknown.length > 0 ? [`not known to be free of ${allergen}`] : [];
  };
  return [
    ...diet.avoidAllergens.flatMap(riskOf),
    ...diet.diets
      .filter((name) => !diets.includes(name))
      .map((name) => (brokenDiets.includes(name) ? `not ${name}` : `not known to be ${name}`)),
  ];
}

export function DietFacts({ facts }: { facts: Facts }): ReactNode {
  const { allergens, mayContain, diets, unknown = [] } = facts;
  const [diet] = useDiet();
  const rows = [
    { term: 'Not for you', names: conflicts(facts, diet), tone: 'bad' },
    { term: 'Contains', names: allergens, tone: 'bad', none: 'No known allergen' },
    { term: 'May contain', names: mayContain, tone: 'warning' },
    { term: 'Allergens unknown in', names: unknown, tone: 'warning' },
    { term: 'Suits', names: diets, tone: 'good' },
  ];
  return (
    <dl className={styles.facts}>
      {rows
        .filter(({ names, none }) => names.length > 0 || none)
        .map(({ term, names, tone, none }) => (
          <div key={term}>
            <dt className="label">{term}</dt>
            <dd className={names.length > 0 ? tone : 'faint'}>{names.join(', ') || none}</dd>
          </div>
        ))}
    </dl>
  );
}
