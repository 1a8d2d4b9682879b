import { fromJson, toJson, type JsonValue } from '@bufbuild/protobuf';
import { RecipeSchema, type Recipe } from '@montagu/contracts';
import { useMemo } from 'react';
import { useDraft } from '../../controls/use-stored.js';

/** A stored recipe as it was when changes to it began. Someone else may since have changed or deleted it. */
export function useOriginal(draft: string): [Recipe | undefined, (recipe: Recipe) => void] {
  const [json, setJson] = useDraft<JsonValue>(`original.${draft}`);
  const original = useMemo(
    () => (json ? fromJson(RecipeSchema, json, { ignoreUnknownFields: true }) : undefined),
    [json],
  );
  return [original, (recipe) => setJson(toJson(RecipeSchema, recipe))];
}
