import { Inject, Injectable } from '@nestjs/common';
import type { ExportRequest, Init, SnapshotResponseSchema } from '@montagu/contracts';
import { invalid, MontaguError, type Product, type Recipe } from '@montagu/core';
import { writeProducts, writeRecipes, type ExportFormat } from '@montagu/formats';
import { CollectionRepository } from '../collections/collection.repository.js';
import { StockRepository } from '../stock/stock.repository.js';
import { namesIn } from './stored-form.js';
import { RecipeRepository } from './recipe.repository.js';
import { ReviewRepository } from './review.repository.js';

/** Each holds one of the pool's connections for as long as its reader takes. */
const MAX_EXPORTS = 4;
/** Well under gRPC's 4 MiB, even at three bytes a character. */
const BATCH_CHARACTERS = 250_000;

async function* batched<Row extends { body: string }, Result>(
  rows: AsyncIterable<Row>,
  convert: (batch: Row[]) => Result,
): AsyncIterable<Result> {
  let [batch, characters] = [[] as Row[], 0];
  for await (const row of rows) {
    batch.push(row);
    characters += row.body.length;
    if (characters < BATCH_CHARACTERS) continue;
    yield convert(batch);
    [batch, characters] = [[], 0];
  }
  if (batch.length > 0) yield convert(batch);
}

const jsonLinesOf = (rows: { body: string }[]): Uint8Array => Buffer.from(rows.map(({ body }) => body).join('\n'));

/** A whole collection at a time, for users and for training. */
@Injectable()
export class Exports {
  private underWay = 0;

  constructor(
    @Inject(CollectionRepository) private readonly collections: CollectionRepository,
    @Inject(RecipeRepository) private readonly recipes: RecipeRepository,
    @Inject(ReviewRepository) private readonly reviews: ReviewRepository,
    @Inject(StockRepository) private readonly stock: StockRepository,
  ) {}

  async *file({ collection, format, kind }: ExportRequest): AsyncIterable<{ text: string }> {
    if (kind === 'stock') {
      yield* this.stockFile(collection, format);
      return;
    }
    const rows = this.recipes.all((await this.collections.get(collection)).id);
    const parts =
      format && format !== 'jsonl'
        ? writeRecipes(
            format as ExportFormat,
            batched(rows, (batch) => batch.map(({ body }) => JSON.parse(body) as Recipe)),
          )
        : batched(rows, (batch) =>
            batch
              .map(({ body, foods }) => `${body.slice(0, -1)},"foods":${JSON.stringify(namesIn(foods))}}\n`)
              .join(''),
          );
    if (this.underWay === MAX_EXPORTS)
      throw new MontaguError('RESOURCE_EXHAUSTED', `${MAX_EXPORTS} exports are under way. Try again shortly.`);
    this.underWay++;
    try {
      for await (const text of parts) yield { text };
    } finally {
      this.underWay--;
    }
  }

  private async *stockFile(collection: string, format: string): AsyncIterable<{ text: string }> {
    if (format === 'jsonld') throw invalid('Stock is exported as jsonl or csv.');
    const rows = this.stock.bodies((await this.collections.get(collection)).id);
    const products = batched(rows, (batch) => batch.map(({ body }) => JSON.parse(body) as Product));
    for await (const text of writeProducts(format === 'csv' ? 'csv' : 'jsonl', products)) yield { text };
  }

  /** The revision is read first, so a change that races with it can only make the model seem older than it is. */
  async *snapshot(collection: string): AsyncIterable<Init<typeof SnapshotResponseSchema>> {
    const { id, domain, revision, recipeCount, vocabulary } = await this.collections.get(collection);
    yield { domain, revision, recipeCount, vocabulary: JSON.stringify(vocabulary) };
    yield* batched(this.recipes.all(id), (batch) => ({ recipes: jsonLinesOf(batch) }));
    yield* batched(this.reviews.all(id), (batch) => ({ reviews: jsonLinesOf(batch) }));
  }
}
