import { RecipeService, type Recipe } from '@montagu/contracts';
import { Plus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useAnswer } from '../../api/hooks.js';
import { Field } from '../../controls/field.js';
import { Answer } from '../../controls/states.js';
import { useSettled } from '../../controls/use-settled.js';

const OFFERED = 8;

interface RecipeAdderProps {
  collection: string;
  /** The ids that are on the menu already. */
  except: string[];
  onAdd: (recipe: Recipe) => void;
}

export function RecipeAdder({ collection, except, onAdd }: RecipeAdderProps): ReactNode {
  const [text, setText] = useState('');
  const query = useSettled(text.trim());
  const request = query ? { collection, query, pageSize: OFFERED + except.length } : undefined;
  const found = useAnswer(RecipeService.method.listRecipes, request, { keepPrevious: true });
  const offer = (recipes: Recipe[]): ReactNode => (
    <div className="row">
      {recipes.length === 0 && <span className="small faint">No other recipe fits.</span>}
      {recipes.slice(0, OFFERED).map((recipe) => (
        <button
          key={recipe.id}
          type="button"
          className="chip"
          aria-label={`Add ${recipe.title}`}
          onClick={() => onAdd(recipe)}
        >
          <Plus /> {recipe.title}
        </button>
      ))}
    </div>
  );
  return (
    <>
      <Field label="Add a stored recipe">
        <input
          type="search"
          placeholder="Its title, or an ingredient"
          maxLength={200}
          value={text}
          onChange={({ target }) => setText(target.value)}
        />
      </Field>
      {request && (
        <Answer to={found}>{({ recipes }) => offer(recipes.filter(({ id }) => !except.includes(id)))}</Answer>
      )}
    </>
  );
}
