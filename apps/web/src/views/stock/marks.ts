import type { Product } from '@montagu/contracts';
import { counted } from '../../controls/figures.js';

/** As long as a new menu looks ahead for what to use up. */
const SOON_DAYS = 7;
const DAY_MS = 86_400_000;

/** What to say of a product whose use-by date is near or past, by the user's own calendar. */
export function expiryOf({ useBy }: Pick<Product, 'useBy'>, now = new Date()): string | undefined {
  const days = (Date.parse(useBy) - Date.UTC(now.getFullYear(), now.getMonth(), now.getDate())) / DAY_MS;
  if (!useBy || days > SOON_DAYS) return undefined;
  if (days < 0) return 'out of date';
  return days === 0 ? 'use today' : `use within ${counted(days, 'day')}`;
}

/** What to say of a product that Montagu can't vouch for. */
export function doubtOf({ linkedFood, unsettled }: Product): string | undefined {
  if (!linkedFood) return 'links to no food';
  return unsettled ? 'not fully known' : undefined;
}
