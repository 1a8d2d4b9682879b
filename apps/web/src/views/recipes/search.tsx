import { RecipeService, type Collection } from '@montagu/contracts';
import { ClipboardPaste, Star } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link, useSearchParams } from 'wouter';
import { usePages } from '../../api/hooks.js';
import { figure } from '../../controls/figures.js';
import { FoodList } from '../../controls/food-list.js';
import { SearchBox, useSearchWords } from '../../controls/search-box.js';
import { Answer, Empty, More } from '../../controls/states.js';
import { View } from '../../controls/view.js';
import { IndexCards } from './index-cards.js';
import { Rated } from './rated.js';
import styles from './search.module.css';
import { TagList } from './tag-list.js';
import { Tagged } from './tagged.js';

function Found({ collection, query, foods }: { collection: string; query: string; foods: string[] }): ReactNode {
  const list = usePages(
    RecipeService.method.listRecipes,
    { collection, query, foods, pageSize: 24 },
    { keepPrevious: true },
  );
  return (
    <Answer to={list}>
      {(pages) => {
        if (pages[0].recipes.length === 0) return <Empty title="No recipe matches">Try fewer words or foods.</Empty>;
        return (
          <>
            <ul className={styles.found} aria-label="Recipes found">
              {pages.map(({ recipes }, index) => (
                <IndexCards key={index} collection={collection} recipes={recipes} />
              ))}
            </ul>
            <More of={list} />
          </>
        );
      }}
    </Answer>
  );
}

/** The search lives in the address, so that it is still there on the way back from a recipe. */
export function Search({ collection: { name, recipeCount } }: { collection: Collection }): ReactNode {
  const [address, setAddress] = useSearchParams();
  const words = address.get('words') ?? '';
  const query = useSearchWords(words);
  const [foods, tag] = [address.getAll('food'), address.get('tag')];
  const search = (words: string, foods: string[]): void => {
    // A search takes one step of the history, and not that of the list before it.
    setAddress([['collection', name], ['words', words], ...foods.map((food) => ['food', food])], {
      replace: !tag && !address.has('rated'),
    });
  };
  const paste = (
    <div className="row">
      <Link className="button" href="/recipes?rated=me">
        <Star /> My ratings
      </Link>
      <Link className="button" href="/recipes/paste">
        <ClipboardPaste /> Paste a recipe
      </Link>
    </div>
  );
  return (
    <View title="Recipes" lead={`${figure(recipeCount)} in ${name}`} aside={paste}>
      <search className="columns">
        <SearchBox
          label="Search"
          placeholder="Words of a title, a food or a tag"
          value={words}
          onChange={(text) => search(text, foods)}
        />
        <FoodList
          label="Made with"
          placeholder="Any food"
          collection={name}
          foods={foods}
          onChange={(foods) => search(words, foods)}
        />
      </search>
      <TagList collection={name} words={query} />
      {address.has('rated') ? (
        <Rated collection={name} />
      ) : tag ? (
        <Tagged key={tag} collection={name} tag={tag} />
      ) : (
        <Found collection={name} query={query} foods={foods} />
      )}
    </View>
  );
}
