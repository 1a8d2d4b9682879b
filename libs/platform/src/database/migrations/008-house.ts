import { migrationOf } from './migration.js';

export const house = migrationOf(
  `alter table collections add house_revision integer not null default 0`,
  // The release before fills these tables by position, so the new column comes last and has a default.
  `alter table recipes add part text not null default ''`,
  `alter table staged_recipes add part text not null default ''`,
  `create index on recipes (collection_id) where part <> ''`,
  `create table outdated_recipes (
    collection_id integer not null references collections on delete cascade,
    id text collate "C" not null,
    revision integer not null,
    primary key (collection_id, id)
  )`,
  `create index on outdated_recipes (collection_id, revision)`,
  `create table products (
    collection_id integer not null references collections on delete cascade,
    key text collate "C" not null,
    body text not null,
    primary key (collection_id, key)
  )`,
);
