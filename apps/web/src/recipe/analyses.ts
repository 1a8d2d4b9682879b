import { AnalysisService, type AnalyzeResponse } from '@montagu/contracts';
import DataLoader from 'dataloader';
import { call } from '../api/client.js';
import { wordsFor, type DietSetting } from '../shell/use-diet.js';
import { conflicts } from './diet-facts.js';

/** A stored recipe, or some lines. */
type Subject = { collection: string } & ({ recipeId: string } | { ingredients: string[] });

/** The rows of a list each ask for their own recipe, and go to the server together. */
export const analyses = new DataLoader<Subject, AnalyzeResponse>(
  async (requests) => {
    const { responses } = await call(AnalysisService.method.batchAnalyze, { requests: [...requests] });
    return responses.map((each) => (each.error ? new Error(each.error.message) : each));
  },
  { cache: false, maxBatchSize: 100 },
);

/** Why something doesn't suit a person, in words. Empty when it does. */
export const objectionTo = async (subject: Subject, diet: DietSetting): Promise<string> =>
  wordsFor(diet) && conflicts(await analyses.load(subject), diet).join(', ');
