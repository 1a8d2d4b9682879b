/** The form that a tag is stored and searched in, so that "Dry " and "dry" are one tag. */
export const tagNamed = (text: string): string => text.normalize('NFC').toLowerCase().replace(/\s+/g, ' ').trim();
