import type { Domain } from '@montagu/core';
import type { HouseRecords, OwnVocabulary } from '@montagu/foods';
import { Intake, type TrainingInput, type TrainingSettings } from '@montagu/training';

let intake: Intake | undefined;

/** The part of a worker thread that receives a snapshot. */
export const intakeFunctions = {
  open: (domain: Domain, own: OwnVocabulary, settings: TrainingSettings, house?: HouseRecords): void =>
    void (intake = new Intake(domain, own, settings, house)),
  addRecipes: (jsonLines: Uint8Array): number => intake!.addRecipes(jsonLines),
  addReviews: (jsonLines: Uint8Array): void => intake!.addReviews(jsonLines),
};

/** Lets go of the intake, whose growing buffers are larger than what it made of them. */
export function received(): TrainingInput {
  const input = intake!.finish();
  intake = undefined;
  return input;
}
