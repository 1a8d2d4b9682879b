import type { Collection } from '@montagu/contracts';
import { profileOf } from '@montagu/dishes/profiles';
import { STARTERS } from '@montagu/core';
import type { ReactNode } from 'react';
import { Choice } from '../../controls/choice.js';
import { useCollections } from '../../shell/collections.js';

const OPTIONS = Object.fromEntries(Object.keys(STARTERS).map((domain) => [domain, `A ${profileOf(domain).noun}`]));

/** A shortcut between sandwiches and cocktails, to the largest trained collection of each. */
export function DomainSwitch({ collection }: { collection: Collection }): ReactNode {
  const { best, choose } = useCollections();
  if (!Object.keys(OPTIONS).every(best)) return null;
  return (
    <Choice<string>
      label="What to make"
      options={OPTIONS}
      value={collection.domain}
      onChange={(domain) => choose(best(domain)!.name)}
    />
  );
}
