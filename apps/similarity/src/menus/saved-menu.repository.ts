import { Inject, Injectable } from '@nestjs/common';
import type { Kysely } from 'kysely';
import { Database } from '@montagu/platform';

export interface MenuRow {
  collectionId: number;
  key: string;
  name: string;
  itemCount: number;
  revision: number;
  /** A `SavedMenu`'s items and draft, as JSON. */
  body: string;
}

const keyOf = (name: string): string => name.normalize('NFC').trim().toLowerCase();

@Injectable()
export class SavedMenuRepository {
  constructor(@Inject(Database) private readonly db: Kysely<{ menus: MenuRow }>) {}

  find(collectionId: number, name: string): Promise<MenuRow | undefined> {
    return this.db
      .selectFrom('menus')
      .selectAll()
      .where('collectionId', '=', collectionId)
      .where('key', '=', keyOf(name))
      .executeTakeFirst();
  }

  list(collectionId: number): Promise<Pick<MenuRow, 'name' | 'itemCount'>[]> {
    return this.db
      .selectFrom('menus')
      .select(['name', 'itemCount'])
      .where('collectionId', '=', collectionId)
      .orderBy('key')
      .execute();
  }

  /** Writes only over the revision before its own, so that of two edits at once one is refused. */
  async put(row: Omit<MenuRow, 'key'>): Promise<boolean> {
    const written = await this.db
      .insertInto('menus')
      .values({ ...row, key: keyOf(row.name) })
      .onConflict((conflict) =>
        conflict
          .columns(['collectionId', 'key'])
          .doUpdateSet(row)
          .where('menus.revision', '=', row.revision - 1),
      )
      .returning('key')
      .execute();
    return written.length > 0;
  }

  async delete(collectionId: number, name: string): Promise<boolean> {
    const deleted = await this.db
      .deleteFrom('menus')
      .where('collectionId', '=', collectionId)
      .where('key', '=', keyOf(name))
      .returning('key')
      .execute();
    return deleted.length > 0;
  }
}
