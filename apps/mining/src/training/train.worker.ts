import { offer, transfer } from '@montagu/platform/threads';
import { trainModel, type TrainedModel } from '@montagu/training';
import { intakeFunctions, received } from './intake-functions.js';

const functions = {
  ...intakeFunctions,
  train(report: (section: string, share: number) => void): TrainedModel {
    const model = trainModel(received(), report);
    return transfer(
      model,
      model.sections.map(({ bytes }) => bytes.buffer),
    );
  },
};

export type TrainThread = typeof functions;
offer(functions);
