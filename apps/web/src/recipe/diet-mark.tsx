import { skipToken, useQuery } from '@tanstack/react-query';
import { ShieldAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { currentOf } from '../api/hooks.js';
import { useDiet, wordsFor, type DietSetting } from '../shell/use-diet.js';
import { analyses } from './analyses.js';
import styles from './diet-facts.module.css';
import { conflicts, type Facts } from './diet-facts.js';

/** Says why a recipe doesn't suit the person's diets and allergens. It is nothing for one that does. */
export function NotForYou({ facts, diet }: { facts: Facts; diet?: DietSetting }): ReactNode {
  const [own] = useDiet();
  const against = conflicts(facts, diet ?? own);
  if (against.length === 0) return null;
  return (
    <span className={`small bad ${styles.mark}`}>
      <ShieldAlert /> Not for you: {against.join(', ')}.
    </span>
  );
}

/** The same for a stored recipe. One that has not been checked says so, and never passes for one that suits. */
export function DietMark({ collection, id }: { collection: string; id: string }): ReactNode {
  const isWanted = Boolean(wordsFor(useDiet()[0]));
  const check = useQuery({
    queryKey: ['facts', collection, id],
    queryFn: isWanted ? () => analyses.load({ collection, recipeId: id }) : skipToken,
  });
  if (!isWanted) return null;
  const [facts, { error }] = [currentOf(check), check];
  if (facts) return <NotForYou facts={facts} />;
  return (
    <span className={`small ${error ? 'warning' : 'faint'} ${styles.mark}`}>
      {error ? 'Not checked against your diet.' : 'Checking against your diet…'}
    </span>
  );
}
