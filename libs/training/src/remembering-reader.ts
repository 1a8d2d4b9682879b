import { MOST_READINGS } from '@montagu/corpus';
import { LineReader, type Ingredient } from '@montagu/foods';

/** Several of a model's sections go through a collection's lines. With this, only the first has to read them. */
export class RememberingReader extends LineReader {
  private readonly readings = new Map<string, readonly Ingredient[]>();

  override read(text: string): readonly Ingredient[] {
    let reading = this.readings.get(text);
    if (!reading) {
      reading = super.read(text);
      if (this.readings.size < MOST_READINGS) this.readings.set(text, reading);
    }
    return reading;
  }
}
