import { lazy, type ReactNode } from 'react';
import { Link, Route, Switch } from 'wouter';
import { actAsParticipant } from '../api/key.js';
import { Empty } from '../controls/states.js';
import { Frame } from './frame.js';

const Create = lazy(() => import('../views/create/create.js'));
const Recipes = lazy(() => import('../views/recipes/recipes.js'));
const Kitchen = lazy(() => import('../views/kitchen/kitchen.js'));
const Stock = lazy(() => import('../views/stock/stock.js'));
const Menus = lazy(() => import('../views/menus/menus.js'));
const Explore = lazy(() => import('../views/explore/explore.js'));
const Tasting = lazy(() => import('../views/tasting/tasting.js'));
const Operate = lazy(() => import('../views/operate/operate.js'));

// The key is in the fragment, which a browser sends to no server and no log.
const Participant = lazy(() => {
  actAsParticipant(decodeURIComponent(location.hash.slice(1)));
  return import('../views/tasting/participant.js');
});

export function Routes(): ReactNode {
  return (
    <Switch>
      <Route path="/taste/:study">
        {({ study }) => (
          <Frame bare>
            <Participant study={study} />
          </Frame>
        )}
      </Route>
      <Route>
        <Frame>
          <Switch>
            <Route path="/" component={Create} />
            <Route path="/recipes/*?" component={Recipes} />
            <Route path="/kitchen" component={Kitchen} />
            <Route path="/stock" component={Stock} />
            <Route path="/menus/*?" component={Menus} />
            <Route path="/explore/*?" component={Explore} />
            <Route path="/tasting/*?" component={Tasting} />
            <Route path="/operate/*?" component={Operate} />
            <Route>
              <Empty title="There is no such page">
                <Link href="/">Create something</Link> instead.
              </Empty>
            </Route>
          </Switch>
        </Frame>
      </Route>
    </Switch>
  );
}
