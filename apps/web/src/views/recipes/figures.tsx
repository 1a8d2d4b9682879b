import { AnalysisService, type Recipe } from '@montagu/contracts';
import type { ReactNode } from 'react';
import { useAnswer } from '../../api/hooks.js';
import { NumberField } from '../../controls/number-field.js';
import { Panel } from '../../controls/panel.js';
import { Answer } from '../../controls/states.js';
import { numberIn, PRICE, type NumberRule } from '../../controls/typed-number.js';
import { useSettled } from '../../controls/use-settled.js';
import { CostLines, Margin } from './cost.js';
import { KeepPrice } from './keep-price.js';
import { NutritionFacts } from './nutrition-facts.js';
import { Scaling } from './scaling.js';
import { SERVINGS, forgetPrice, useTypedFigures } from './use-typed-figures.js';

const MARGIN: NumberRule = { max: 99 };

interface FiguresProps {
  /** The lines as they stand now. */
  asked: { collection: string; ingredients: string[]; method?: string };
  /** A pasted one has no id. */
  recipe: Recipe;
  edited: boolean;
  /** The name under which what is typed is remembered. */
  draft: string;
}

/** What a recipe costs, what it holds, and what it takes to make more. */
export function Figures({ asked, recipe, edited, draft }: FiguresProps): ReactNode {
  const { collection } = asked;
  const [typed = {}, setTyped] = useTypedFigures(draft);
  const { price: priceText = String(recipe.price ?? ''), margin = '', servings = '' } = typed;
  const stored = recipe.id ? { collection, recipeId: recipe.id } : undefined;
  // Changed lines still make what the stored recipe says that it yields.
  const yielded = useAnswer(AnalysisService.method.analyze, edited ? stored : undefined).data?.servings;
  const price = numberIn(useSettled(priceText), PRICE);
  const request = {
    ...(!edited && stored ? stored : asked),
    servings: numberIn(useSettled(servings), SERVINGS) ?? Math.round(yielded ?? 0),
  };
  const analysis = useAnswer(
    AnalysisService.method.analyze,
    { ...request, price, targetMargin: numberIn(useSettled(margin), MARGIN) },
    { keepPrevious: true },
  );
  const cost = analysis.data?.cost;
  return (
    <div className="columns">
      <div className={cost ? undefined : 'screen-only'}>
        <Panel title="Cost">
          <Answer to={analysis}>{() => <CostLines cost={cost} />}</Answer>
          {cost && (
            <>
              <div className="fields screen-only">
                <NumberField
                  label="Selling price"
                  rule={PRICE}
                  value={priceText}
                  onChange={(text) => setTyped({ ...typed, price: text })}
                />
                <NumberField
                  label="Target margin, %"
                  rule={MARGIN}
                  value={margin}
                  onChange={(text) => setTyped({ ...typed, margin: text })}
                />
              </div>
              <Margin cost={cost} />
              {recipe.id && (
                <KeepPrice
                  collection={collection}
                  recipe={recipe}
                  text={priceText}
                  onKept={(text) => forgetPrice(draft, text)}
                />
              )}
            </>
          )}
        </Panel>
      </div>
      <Panel title="Nutrition">
        <Answer to={analysis}>{(answer) => <NutritionFacts analysis={answer} />}</Answer>
        <div className="fields screen-only">
          <NumberField
            label="The recipe serves"
            rule={SERVINGS}
            placeholder={String(analysis.data?.servings ?? 1)}
            value={servings}
            onChange={(text) => setTyped({ ...typed, servings: text })}
          />
        </div>
      </Panel>
      <Scaling
        collection={collection}
        draft={draft}
        of={!edited && stored ? stored : asked}
        serves={request.servings}
      />
    </div>
  );
}
