import { migrationOf } from './migration.js';

export const menus = migrationOf(
  `create table menus (
    collection_id integer not null references collections on delete cascade,
    key text collate "C" not null,
    name text not null,
    item_count integer not null,
    revision integer not null,
    body text not null,
    primary key (collection_id, key)
  )`,
);
