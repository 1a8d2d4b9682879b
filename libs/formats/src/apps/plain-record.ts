import type { Keyed } from '../source.js';
import { isCrouton, plainCrouton } from './crouton.js';
import { plainMealie } from './mealie.js';
import { isTandoor, plainTandoor } from './tandoor.js';

/** Mela calls the description `text`, a key that means other things elsewhere. */
const isMela = (record: Keyed): boolean => 'text' in record && typeof record.ingredients === 'string';

/** An app's record with what only that app means by it put into common terms. Any other record comes back as it is. */
export function plainRecord(record: Keyed): Keyed {
  if (isCrouton(record)) return plainCrouton(record);
  if (isTandoor(record)) return plainTandoor(record);
  if (isMela(record)) return { description: record.text, ...record };
  return plainMealie(record);
}
