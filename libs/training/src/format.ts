import { VOCABULARY_FINGERPRINT } from '@montagu/foods';
import { FOODS_DATA, OTHER_DATA } from './generated/fingerprints.js';

// A change to any library's YAML changes a format by itself. For a change to code, `npm run pin` raises these.

/** Raise it when a release reads lines differently: stored recipes are then linked again, and models rebuilt. */
const READER_VERSION = 2;
/** Raise it when a release changes what a section holds: serving models are then rebuilt. */
const SECTIONS_VERSION = 2;

export const LINK_FORMAT = `${VOCABULARY_FINGERPRINT}-${FOODS_DATA}-${READER_VERSION}`;
export const MODEL_FORMAT = `${LINK_FORMAT}-${OTHER_DATA}-${SECTIONS_VERSION}`;
