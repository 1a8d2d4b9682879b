import { Pantry, Substitutes } from '@montagu/kitchen';
import { engine } from '@montagu/training';

export const STYLE_RANGES = engine(['styles'], ({ styles }) => styles);
export const SUBSTITUTES = engine(
  ['substitutes'],
  ({ substitutes }, { reader }) => new Substitutes(substitutes, reader),
);
export const PANTRY = engine(
  ['pantry', 'corpus'],
  ({ pantry, corpus }, { reader }) => new Pantry(pantry, corpus, reader),
);
