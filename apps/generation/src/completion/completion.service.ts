import { Inject, Injectable } from '@nestjs/common';
import { Completer } from '@montagu/creation';
import type { CompleteRequest, CompleteResponseSchema, Init } from '@montagu/contracts';
import { readRequest } from '@montagu/foods';
import { Models } from '@montagu/platform';
import { engine } from '@montagu/training';

const COMPLETER = engine(
  ['completion'],
  ({ completion }, { reader, domain }) => new Completer(completion, reader.vocabulary, domain),
);

const DEFAULT_LIMIT = 10;

@Injectable()
export class Completions {
  constructor(@Inject(Models) private readonly models: Models) {
    models.require(COMPLETER);
  }

  async complete(request: CompleteRequest): Promise<Init<typeof CompleteResponseSchema>> {
    const model = await this.models.serving(request, request.ingredients);
    const { reader } = model;
    const { constraints, notes, note } = readRequest(request, reader);
    const lines = request.ingredients.map((line) => reader.tryNamed(line, note) ?? reader.read(line));
    const given = lines.flat().flatMap(({ food }) => food ?? []);
    const missing = model
      .get(COMPLETER)
      .complete(given, request.limit || DEFAULT_LIMIT, (food) => constraints.allows(food));
    return {
      foods: missing.map(({ food, score }) => ({ food: food.name, score })),
      unknown: request.ingredients.filter((_, line) => lines[line].some(({ food }) => !food)),
      notes,
      model: model.stamp,
    };
  }
}
