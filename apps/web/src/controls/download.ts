/** Hands the browser a spreadsheet to save. */
export function downloadCsv(name: string, parts: string[]): void {
  const href = URL.createObjectURL(new Blob(parts, { type: 'text/csv' }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  URL.revokeObjectURL(href);
}
