import { posix } from 'node:path';

/** In lower case, without the dot. */
export const extensionOf = (name: string): string => posix.extname(name).slice(1).toLowerCase();

/** The name without its folders or extension. */
export const stemOf = (name: string): string => posix.parse(name).name;

export const isPageName = (name: string): boolean => /^x?html?$/.test(extensionOf(name));

export const isTableName = (name: string): boolean => /^(csv|tsv|tab|psv)$/.test(extensionOf(name));

export const isWorkbookName = (name: string): boolean => /^xl[st][xm]$/.test(extensionOf(name));

const NO_RECORDS: [RegExp, string][] = [
  [/(^|\/)(__MACOSX\/|\.git\/|(\._[^/]*|\.[\w-]+|~\$[^/]*|Thumbs\.db|desktop\.ini)$)/i, 'a system file'],
  [/\.(jpe?g|png|gif|webp|avif|heic|bmp|tiff?|svg|ico)$/i, 'an image'],
  [/\.(mp[34]|m4[av]|mov|webm|wav|ogg)$/i, 'a recording'],
  [/\.(css|m?js|js\.download|woff2?|ttf|otf|eot)$/i, 'a part of a web page'],
  [/\.(conf|j2|menu|secret|db|sqlite)$/i, "an app's own file"],
];

/** What a file is, if its name shows that it holds no records. */
export const clutterOf = (name: string): string | undefined => NO_RECORDS.find(([pattern]) => pattern.test(name))?.[1];

const SIDE_FILES = [
  /(^|\/)(readme|license|copying|changelog)(\.\w+)?$/i,
  /_files\//,
  /(^|\/)(base_\w+|_meta|calculators)\.(json|ya?ml)$/,
  /(^|\/)(ingredients|settings|themes|users|groups|pages|comments|notifications|templates)\/.*\.(json|ya?ml|md)$/,
  /\/(ingredients|categories|tags|glasses|methods|utensils)\.(json|ya?ml)$/,
];

/** Whether apps and browsers put a file of this name beside the recipes in a folder. */
export const isSideFile = (name: string): boolean => SIDE_FILES.some((pattern) => pattern.test(name));

const UNREAD: [RegExp, string][] = [
  [/\.(xlsb?|f?ods|numbers)$/i, 'Save the spreadsheet as .xlsx or CSV.'],
  [/\.(docx?|odt|pages|rtf|pdf|epub)$/i, 'Save the document as plain text.'],
  [/\.(mdb|accdb|parquet|sqlite3|fmp12)$/i, 'Export the table as CSV.'],
  [/\.(tar|tgz|7z|rar|bz2|xz|zst)$/i, 'Unpack the archive and import its folder, or pack it as a zip.'],
  [/\.(mht|mhtml|webarchive)$/i, 'Save the page as HTML.'],
];

/** The way out for a kind of file that may well hold recipes, but is not read. */
export const adviceFor = (name: string): string | undefined => UNREAD.find(([pattern]) => pattern.test(name))?.[1];
