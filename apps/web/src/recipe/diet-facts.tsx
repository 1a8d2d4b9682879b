import type { AnalyzeResponse } from '@montagu/contracts';
import type { ReactNode } from 'react';
import { useDiet, type DietSetting } from '../shell/use-diet.js';
import styles from './diet-facts.module.css';

type Facts = Pick<AnalyzeResponse, 'allergens' | 'mayContain' | 'diets'>;

/** Why a recipe doesn't suit a person. Empty when it does. */
export const conflicts = ({ allergens, mayContain, diets }: Facts, diet: DietSetting): string[] => [
  ...diet.diets.filter((name) => !diets.includes(name)).map((name) => `not known to be ${name}`),
  ...diet.avoidAllergens.filter((name) => allergens.includes(name)).map((name) => `contains ${name}`),
  ...diet.avoidAllergens.filter((name) => mayContain.includes(name)).map((name) => `may contain ${name}`),
];

export function DietFacts({ facts }: { facts: Facts }): ReactNode {
  const { allergens, mayContain, diets } = facts;
  const [diet] = useDiet();
  const rows = [
    { term: 'Not for you', names: conflicts(facts, diet), tone: 'bad' },
    { term: 'Contains', names: allergens, tone: 'bad', none: 'No known allergen' },
    { term: 'May contain', names: mayContain, tone: 'warning' },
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
