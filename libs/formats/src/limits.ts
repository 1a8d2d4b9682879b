const MB = 2 ** 20;

/** Input past any of these is refused. Lengths are in characters. */
export const LIMITS = {
  idLength: 200,
  titleLength: 500,
  lineLength: 2_000,
  lines: 500,
  steps: 500,
  tags: 200,
  /** A tag, source, yield, meal type, method or glass. */
  labelLength: 2_000,
  /** A step, description or review. */
  proseLength: 50_000,
  /** All the text of one recipe. */
  recipeLength: 250_000,
  /** One JSON record, row or page, as read. Exports carry photos inside their records. */
  recordLength: 32 * MB,
  columns: 1_000,
  /** How many other recipes may lie between the rows of one, in a table with an ingredient a row. */
  recipesApart: 10_000,
  jsonDepth: 64,
  /** The values in one record, at every depth. */
  jsonValues: 2_000_000,
  pageDepth: 1_000,
  pageElements: 300_000,
  /** A YAML document or Cooklang file. */
  documentLength: MB,
  yamlAliases: 100,
  typedLength: 16 * MB,
  typedLines: 500_000,
  /** An .xlsx file is held in memory, unpacked. */
  workbookBytes: 128 * MB,
  workbookCells: 10_000_000,
  archiveDepth: 4,
  archiveEntries: 200_000,
  /** A zip inside an archive is held in memory, since its index comes last. */
  innerZipBytes: 128 * MB,
  unpackedBytes: 8192 * MB,
  /** An upload may always unpack to this size, and beyond it to `unpackedRatio` times its own. */
  unpackedFloorBytes: 128 * MB,
  unpackedRatio: 400,
} as const;

export const count = (value: number): string => value.toLocaleString('en-US');
export const megabytes = (bytes: number): string => `${count(Math.round(bytes / MB))} MB`;
