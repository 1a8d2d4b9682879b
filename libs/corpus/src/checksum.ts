import { createHash } from 'node:crypto';

export const checksumOf = (bytes: Uint8Array | string): string => createHash('sha256').update(bytes).digest('hex');
