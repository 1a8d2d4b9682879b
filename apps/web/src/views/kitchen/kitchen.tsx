import type { Collection } from '@montagu/contracts';
import { profileOf } from '@montagu/dishes/profiles';
import type { ReactNode } from 'react';
import { useStored } from '../../controls/use-stored.js';
import { View } from '../../controls/view.js';
import { WithCollection } from '../../shell/collections.js';
import { useDiet } from '../../shell/use-diet.js';
import type { KitchenFilter } from './limits.js';
import { Makeable } from './makeable.js';
import { Menu } from './menu.js';
import { Recommended } from './recommended.js';
import { Shelf } from './shelf.js';

function Panels({ collection: { name: collection, domain } }: { collection: Collection }): ReactNode {
  // The bar and the refrigerator are stocked apart.
  const [have = [], setHave] = useStored<string[]>(`have.${domain}`);
  const [diet] = useDiet();
  const limits: KitchenFilter = { collection, ...diet };
  return (
    <div className="stack">
      <div className="columns">
        <Shelf limits={limits} have={have} onChange={setHave} />
        <Makeable limits={limits} have={have} onBuy={(food) => setHave([...have, food])} />
      </div>
      <div className="columns">
        <Recommended limits={limits} />
        <Menu limits={limits} bar={profileOf(domain).isDrink} />
      </div>
    </div>
  );
}

export default function Kitchen(): ReactNode {
  return (
    <View title="My kitchen" lead="This browser remembers what you have.">
      <WithCollection trained>{(collection) => <Panels collection={collection} />}</WithCollection>
    </View>
  );
}
