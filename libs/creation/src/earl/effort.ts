import { impossible, type MontaguError } from '@montagu/core';

/** In steps of about one array read: some tenths of a second. */
const MAX_EFFORT = 100_000_000;

export const tooMuchWork = (): MontaguError =>
  impossible(
    'This is more work than Earl does for one request. Ask for a smaller size or a lower theta, ' +
      'leave out local support and best recipes, or train with a higher minimum support.',
  );

/** What one request has cost. It counts work, not time, so every replica refuses the same requests. */
export class WorkBudget {
  private spent = 0;

  spend(steps: number): void {
    this.spent += steps;
    if (this.spent > MAX_EFFORT) throw tooMuchWork();
  }
}
