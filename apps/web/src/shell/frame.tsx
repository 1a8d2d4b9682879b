import { BookOpen, Package, Refrigerator, ScrollText, SlidersHorizontal, Spade, Waypoints, Wine } from 'lucide-react';
import { Suspense, type ReactNode } from 'react';
import { ErrorBoundary } from 'react-error-boundary';
import { Link, useLocation } from 'wouter';
import { Failed, Loading } from '../controls/states.js';
import { startAtTop } from './addresses.js';
import { CollectionPicker } from './collection-picker.js';
import { useCollectionInAddress, useCollectionNews } from './collections.js';
import { DietBar } from './diet-bar.js';
import styles from './frame.module.css';
import { Unfinished } from './unfinished.js';

const PLACES = [
  { path: '/', name: 'Create', Icon: Spade },
  { path: '/recipes', name: 'Recipes', Icon: BookOpen },
  { path: '/kitchen', name: 'My kitchen', Icon: Refrigerator },
  { path: '/stock', name: 'Stock', Icon: Package },
  { path: '/menus', name: 'Menus', Icon: ScrollText },
  { path: '/explore', name: 'Explore', Icon: Waypoints },
  { path: '/tasting', name: 'Tasting', Icon: Wine },
  { path: '/operate', name: 'Operate', Icon: SlidersHorizontal },
];

function Navigation(): ReactNode {
  useCollectionInAddress();
  useCollectionNews();
  const section = `/${useLocation()[0].split('/')[1]}`;
  return (
    <>
      <nav aria-label="Views">
        {PLACES.map(({ path, name, Icon }) => (
          <Link key={path} href={path} onClick={startAtTop} aria-current={path === section ? 'page' : undefined}>
            <Icon />
            {name}
          </Link>
        ))}
      </nav>
      <CollectionPicker />
    </>
  );
}

/** What surrounds every view. A participant's is `bare`: it leads nowhere. */
export function Frame({ bare, children }: { bare?: boolean; children: ReactNode }): ReactNode {
  const [path] = useLocation();
  return (
    <>
      <header className={`${styles.header} screen-only`}>
        <span className={styles.brand}>
          <img src="/icon.svg" alt="" width={34} height={34} />
          Montagu
        </span>
        {!bare && <Navigation />}
      </header>
      <DietBar />
      <main className={styles.main}>
        <ErrorBoundary
          resetKeys={[path]}
          fallback={<Failed error={new Error("This view can't be shown.")} retry={() => location.reload()} />}
        >
          <Suspense fallback={<Loading />}>{children}</Suspense>
        </ErrorBoundary>
        <Unfinished />
      </main>
    </>
  );
}
