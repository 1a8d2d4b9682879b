import { invalid, isDay } from '@montagu/core';

/** A request's date, or else today's in the server's time zone, as 2026-10-31. */
export function dayOrToday(date: string): string {
  if (!date) return new Date().toLocaleDateString('sv-SE');
  if (isDay(date)) return date;
  throw invalid(`${JSON.stringify(date.slice(0, 50))} is no date. Write it as 2026-10-31.`);
}
