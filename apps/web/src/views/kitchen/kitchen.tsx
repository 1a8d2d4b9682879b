import type { Collection } from '@montagu/contracts';
import { ALLERGENS, DIETS } from '@montagu/core';
import { profileOf } from '@montagu/dishes/profiles';
import type { ReactNode } from 'react';
import { Panel } from '../../controls/panel.js';
import { Toggles } from '../../controls/toggles.js';
import { useStored } from '../../controls/use-stored.js';
import { View } from '../../controls/view.js';
import { WithCollection } from '../../shell/collections.js';
import type { KitchenFilter } from './limits.js';
import { Makeable } from './makeable.js';
import { Menu } from './menu.js';
import { Recommended } from './recommended.js';
import { Shelf } from './shelf.js';

function Panels({ collection: { name: collection, domain } }: { collection: Collection }): ReactNode {
  // The bar and the refrigerator are stocked apart, but a diet is the same at both.
  const [have = [], setHave] = useStored<string[]>(`have.${domain}`);
  const [diets = [], setDiets] = useStored<string[]>('diets');
  const [avoidAllergens = [], setAllergens] = useStored<string[]>('allergens');
  const limits: KitchenFilter = { collection, diets, avoidAllergens };
  return (
    <div className="stack">
      <div className="columns">
        <Shelf limits={limits} have={have} onChange={setHave} />
        <Makeable limits={limits} have={have} onBuy={(food) => setHave([...have, food])}>
          <Panel title="What suits me">
            <Toggles label="Diets" options={DIETS} chosen={diets} onChange={setDiets} />
            <Toggles label="Avoid" options={ALLERGENS} chosen={avoidAllergens} onChange={setAllergens} />
          </Panel>
        </Makeable>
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
    <View title="My kitchen" lead="This browser remembers what you have and what suits you.">
      <WithCollection trained>{(collection) => <Panels collection={collection} />}</WithCollection>
    </View>
  );
}
