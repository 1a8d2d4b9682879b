import { evaluate, type Evaluation, type EvaluationOptions } from '@montagu/creation';
import { offer } from '@montagu/platform/threads';
import { countTeachers } from '@montagu/training';
import { intakeFunctions, received } from '../training/intake-functions.js';

const functions = {
  ...intakeFunctions,
  evaluate(options: EvaluationOptions, report: (stage: string, share: number) => void): Evaluation {
    const input = received();
    // With nothing to learn from, training's own reason is the clearest.
    countTeachers(input);
    return evaluate(input.corpus, input.reader, options, report);
  },
};

export type EvaluateThread = typeof functions;
offer(functions);
