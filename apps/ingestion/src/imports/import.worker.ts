import type { ReadOptions } from '@montagu/formats';
import { offer } from '@montagu/platform/threads';
import type { Reading } from '../recipes/stored-form.js';
import type { UploadedFile } from '../tables.js';
import { Batcher, type Batch, type Kind } from './batches.js';
import { UploadReader } from './upload.js';

let current: { upload: UploadReader; batches: AsyncGenerator<Batch, undefined> } | undefined;

const functions = {
  open(
    kind: Kind,
    options: ReadOptions,
    reading: Reading,
    files: UploadedFile[],
    fetch: (position: number) => Promise<Uint8Array>,
  ): void {
    const upload = new UploadReader(files, fetch);
    current = { upload, batches: new Batcher(kind, options, reading).batches(upload.sources()) };
  },
  async next(): Promise<{ batch?: Batch; progress: number }> {
    const { upload, batches } = current!;
    const { value: batch } = await batches.next();
    // The thread is kept for the next import, so it lets go of this one.
    if (!batch) current = undefined;
    return { batch, progress: upload.progress };
  },
};

export type ImportThread = typeof functions;
offer(functions);
