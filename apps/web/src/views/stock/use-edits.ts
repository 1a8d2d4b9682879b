import { useDraft, useDraftsUnder, type Stored } from '../../controls/use-stored.js';
import type { Edits } from './product-form.js';

/** What has been typed into the form of the product of that name, if it is open. */
export const useEdits = (collection: string, name: string): Stored<Edits> => useDraft(`product.${collection}/${name}`);

/** The names of the products whose forms are open. */
export const useEditedNames = (collection: string): string[] => useDraftsUnder(`product.${collection}/`);

/** A product as it was last seen while its form was open, in case someone deletes it. */
export const useLastSeen = (collection: string, name: string): Stored<Edits> =>
  useDraft(`seen-product.${collection}/${name}`);
