import { toJsonString } from '@bufbuild/protobuf';
import { RecommendationService, TasteProfileSchema, type TasteProfile } from '@montagu/contracts';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { call } from '../../api/client.js';
import { Failed } from '../../controls/states.js';
import { useUser } from '../../recipe/use-user.js';

interface LeaningProps {
  collection: string;
  taste?: string;
  onChange: (taste?: string) => void;
}

/** The order lives in the address, which has room for only so much. */
const KEPT = 25;

const strongest = <T extends { weight: number }>(items: T[]): T[] =>
  items.toSorted((a, b) => Math.abs(b.weight) - Math.abs(a.weight)).slice(0, KEPT);

const abridged = (taste: TasteProfile): string =>
  toJsonString(TasteProfileSchema, { ...taste, foods: strongest(taste.foods), pairs: strongest(taste.pairs) });

/** Fetches this user's taste into the order. A shared link then carries the foods that they like, but not who they are. */
export function Leaning({ collection, taste, onChange }: LeaningProps): ReactNode {
  const [user] = useUser();
  const { mutate, data, error, isPending } = useMutation({
    mutationFn: () => call(RecommendationService.method.getTaste, { collection, user }),
  });
  const lean = (): void =>
    mutate(undefined, { onSuccess: (answer) => answer.taste?.foods.length && onChange(abridged(answer.taste)) });

  return (
    <div>
      <label className="row">
        <input type="checkbox" checked={Boolean(taste)} onChange={() => (taste ? onChange() : lean())} />
        Lean to my taste
      </label>
      {isPending && <progress aria-label="Fetching your taste" />}
      <Failed error={error} />
      {data && !data.taste?.foods.length && (
        <p role="status" className="small warning">
          Rate a few recipes here first.
        </p>
      )}
    </div>
  );
}
