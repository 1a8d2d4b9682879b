import { invalid } from '@montagu/core';

const DEFAULT_PAGE_SIZE = 50;
/** A page of large rows comes short, to stay under the 4 MiB that gRPC clients accept by default. */
const MAX_PAGE_BYTES = 3 * 2 ** 20;

export interface PageRequest {
  pageSize: number;
  pageToken: string;
}

const tokenOf = (position: string | number): string => Buffer.from(JSON.stringify([position])).toString('base64url');

function positionIn<T extends string | number>(token: string, start: T): T {
  if (!token) return start;
  try {
    const [position] = JSON.parse(Buffer.from(token, 'base64url').toString()) as [T];
    const sound = typeof position === 'number' ? position === position >>> 0 : !position.includes('\0');
    if (typeof position === typeof start && sound) return position;
  } catch {
    // Refused below, like any other token that isn't ours.
  }
  throw invalid('pageToken is not one that this list gave.');
}

export interface OffsetPage {
  offset: number;
  limit: number;
  /** Empty on the last page. */
  nextToken: (total: number) => string;
}

/** For a list whose length is known. */
export function offsetPage({ pageSize, pageToken }: PageRequest): OffsetPage {
  const [offset, limit] = [positionIn<number>(pageToken, 0), pageSize || DEFAULT_PAGE_SIZE];
  return { offset, limit, nextToken: (total) => (offset + limit < total ? tokenOf(offset + limit) : '') };
}

/** For a table: `fetch` gives up to `limit` rows that come after a key, which is `start` on the first page. */
export async function keyedPage<Row, Key extends string | number>(
  { pageSize, pageToken }: PageRequest,
  start: Key,
  fetch: (after: Key, limit: number) => Promise<Row[]>,
  keyOf: (row: Row) => Key,
  bytesOf: (row: Row) => number = () => 0,
): Promise<{ rows: Row[]; nextPageToken: string }> {
  const size = pageSize || DEFAULT_PAGE_SIZE;
  const rows = await fetch(positionIn(pageToken, start), size + 1);
  let bytes = 0;
  const page = rows.slice(0, size).filter((row, index) => (bytes += bytesOf(row)) <= MAX_PAGE_BYTES || index === 0);
  return { rows: page, nextPageToken: rows.length > page.length ? tokenOf(keyOf(page[page.length - 1])) : '' };
}
