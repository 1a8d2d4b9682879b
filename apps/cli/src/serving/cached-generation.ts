import { GenerateRequestSchema, type GenerateRequest } from '@montagu/contracts';
import { finish } from '@montagu/core';
import { collectionOf, ofAskedDomain } from '@montagu/corpus';
import { generating, guessedDomainOf } from '@montagu/generation/generate';
import { checkOf } from '@montagu/platform/rules';
import { tuneForShortJob } from '@montagu/platform/v8-tuning';
import { ModelCache } from './model-cache.js';

const FEW_RECIPES = 10;

/** Nothing, unless the data folder's cache holds the model that is serving. */
export async function generateFromCache(request: GenerateRequest, dataFolder: string): Promise<object | undefined> {
  checkOf(GenerateRequestSchema)(request);
  const model = await new ModelCache(dataFolder).open(collectionOf(request, [], guessedDomainOf(request)));
  if (!model) return undefined;
  if (request.count <= FEW_RECIPES) tuneForShortJob();
  return finish(generating(request, ofAskedDomain(model, request)));
}
