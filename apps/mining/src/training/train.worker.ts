import { offer, transfer } from '@montagu/platform/threads';
import {
  countTeachers,
  handoverOf,
  trainByCounting,
  trainByReading,
  type Handover,
  type TrainedSection,
  type TrainingInput,
} from '@montagu/training';
import { intakeFunctions, received } from './intake-functions.js';

let input: TrainingInput;

const buffersOf = (sections: TrainedSection[]): ArrayBuffer[] => sections.map(({ bytes }) => bytes.buffer);

/** A training takes two of these threads. One reads, and the other only counts. */
const functions = {
  ...intakeFunctions,
  finishReading(): { handover: Handover; recipeCount: number; learnedCount: number } {
    input = received();
    return { learnedCount: countTeachers(input), recipeCount: input.corpus.size, handover: handoverOf(input) };
  },
  trainByReading(report: (section: string, share: number) => void): ReturnType<typeof trainByReading> {
    const read = trainByReading(input, report);
    return transfer(read, buffersOf(read.sections));
  },
  trainByCounting(handover: Handover): TrainedSection[] {
    const sections = trainByCounting(handover);
    return transfer(sections, buffersOf(sections));
  },
};

export type TrainThread = typeof functions;
offer(functions);
