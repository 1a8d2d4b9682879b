import { create, fromJsonString, toJsonString } from '@bufbuild/protobuf';
import { Inject, Injectable } from '@nestjs/common';
import {
  CreatedRecipeSchema,
  SavedMenuSchema,
  type DeleteMenuRequest,
  type GetMenuRequest,
  type GetMenuResponseSchema,
  type Init,
  type ListMenusRequest,
  type ListMenusResponseSchema,
  type MenuItemSchema,
  type ReadItemsRequest,
  type SavedMenu,
  type SaveMenuRequest,
  type SaveMenuResponseSchema,
} from '@montagu/contracts';
import { advised, impossible, invalid, mapInSteps, MontaguError, notFound, quoted } from '@montagu/core';
import { checkAmount, nutritionOf, partsOf, type LineReader } from '@montagu/foods';
import { factsOf } from '@montagu/kitchen';
import { Directory, Models, type Call } from '@montagu/platform';
import { noRecipeNamed } from '../kitchen/recipe-request.js';
import { ItemReader, type ReadItem } from './item-reader.js';
import { SavedMenuRepository, type MenuRow } from './saved-menu.repository.js';

const MOST_MENUS = 200;
const LONGEST_BODY = 1_000_000;

const noSuchMenu = ({ collection, name }: Pick<GetMenuRequest, 'collection' | 'name'>): MontaguError =>
  advised(notFound(`"${collection}" has no menu called ${quoted(name)}.`), 'no-menu', 'ListMenus lists them.');

/** A later release may have saved fields that this one lacks. */
const menuOf = ({ body, name, revision }: MenuRow): SavedMenu => ({
  ...fromJsonString(SavedMenuSchema, body, { ignoreUnknownFields: true }),
  name,
  revision,
});

function shown({ item, id, served }: ReadItem, reader: LineReader): Init<typeof MenuItemSchema> {
  const { recipeId, created, price, portions, title } = item;
  if (!served) return { recipeId, price, portions, title, missing: true };
  const facts = factsOf(served, reader);
  const { allergens, mayContain, diets, brokenDiets, cost } = facts;
  const current =
    created &&
    create(CreatedRecipeSchema, {
      ...created,
      $typeName: undefined,
      allergens,
      mayContain,
      diets,
      brokenDiets,
      cost,
      nutrition: nutritionOf(served.ingredients),
    });
  return { recipeId: id, created: current, price, portions, ...facts };
}

@Injectable()
export class SavedMenus {
  constructor(
    @Inject(Directory) private readonly directory: Directory,
    @Inject(SavedMenuRepository) private readonly repository: SavedMenuRepository,
    @Inject(ItemReader) private readonly items: ItemReader,
    @Inject(Models) private readonly models: Models,
  ) {}

  async save(request: SaveMenuRequest, call: Call): Promise<Init<typeof SaveMenuResponseSchema>> {
    const { collection, replace } = request;
    const name = request.name.trim();
    if (!name) throw invalid('A menu needs a name.');
    const { id: collectionId } = await this.directory.find(collection);
    const earlier = await this.repository.find(collectionId, name);
    if (earlier && !replace)
      throw new MontaguError(
        'ALREADY_EXISTS',
        `There is already a menu called "${earlier.name}". Choose another name, or replace it.`,
      );
    if (!earlier && (await this.repository.list(collectionId)).length >= MOST_MENUS)
      throw impossible(`A collection keeps up to ${MOST_MENUS} menus. Delete one first.`);

    const { reader } = await this.models.reading(collection);
    const read = await this.items.read(collection, request.items, reader, call);
    const before = earlier && menuOf(earlier);
    const titles = new Set<string>();
    const items = read.map(
      ({ item: { recipeId, created, price, portions, title: oldTitle }, id = recipeId, served }) => {
        // An item whose recipe has gone may stay, so that it doesn't hold up another edit.
        if (!served && !before?.items.some((item) => item.recipeId === recipeId))
          throw noRecipeNamed(collection, recipeId, reader.house.records.recipes);
        if (created) partsOf(served!.ingredients).forEach(checkAmount);
        const title = served?.title ?? oldTitle;
        if (titles.has(title.toLowerCase()))
          throw invalid(`"${title}" would be on the menu twice. Drop or rename one.`);
        titles.add(title.toLowerCase());
        return { recipeId: id, created, price, portions, title };
      },
    );
    const draft = request.draft ? { ...request.draft, keep: [], unlike: [] } : before?.draft;
    const body = toJsonString(SavedMenuSchema, create(SavedMenuSchema, { items, draft }));
    if (body.length > LONGEST_BODY) throw invalid('The menu is over 1 MB. Split it in two.');

    const revision = (earlier?.revision ?? 0) + 1;
    const isCurrent = !request.revision || request.revision === earlier?.revision;
    if (!isCurrent || !(await this.repository.put({ collectionId, name, itemCount: items.length, revision, body })))
      throw new MontaguError(
        'ABORTED',
        `"${name}" has changed since it was read. Look at it again, and redo the edit.`,
      );
    return {
      menu: { name, revision, draft, items: await call.inTurns(mapInSteps(read, (each) => shown(each, reader))) },
    };
  }

  async get(request: GetMenuRequest, call: Call): Promise<Init<typeof GetMenuResponseSchema>> {
    const { name, revision, draft, items } = await this.find(request);
    return { menu: { name, revision, draft, ...(await this.readItems({ ...request, items }, call)) } };
  }

  async readItems(
    { collection, items }: Pick<ReadItemsRequest, 'collection' | 'items'>,
    call: Call,
  ): Promise<{ items: Init<typeof MenuItemSchema>[] }> {
    const { reader } = await this.models.reading(collection);
    const read = await this.items.read(collection, items, reader, call);
    return { items: await call.inTurns(mapInSteps(read, (each) => shown(each, reader))) };
  }

  /** As it was saved. */
  async find(request: Pick<GetMenuRequest, 'collection' | 'name'>): Promise<SavedMenu> {
    const row = await this.repository.find((await this.directory.find(request.collection)).id, request.name);
    if (!row) throw noSuchMenu(request);
    return menuOf(row);
  }

  async list({ collection }: ListMenusRequest): Promise<Init<typeof ListMenusResponseSchema>> {
    return { menus: await this.repository.list((await this.directory.find(collection)).id) };
  }

  async delete(request: DeleteMenuRequest): Promise<object> {
    const { id } = await this.directory.find(request.collection);
    if (!(await this.repository.delete(id, request.name))) throw noSuchMenu(request);
    return {};
  }
}
