import { existsSync, renameSync, rmSync } from 'node:fs';
import { PGlite, types, type Extension } from '@electric-sql/pglite';
import { messageOf, type MontaguError } from '@montagu/core';
import type { Log } from '../observing/log.js';
import { tuneForEmbeddedDatabase } from '../v8-tuning.js';
import { fileFailure } from './failures.js';
import { keepReserve, reportEveryError, syncToDisk, type NodeFileSystem } from './pglite-files.js';

type Runtime = PGlite['Module'];

const SETTINGS = [
  // PGlite never syncs by default.
  'fsync=on',
  'wal_sync_method=fsync',
  'max_wal_size=256MB',
  // Emscripten's fallocate leaves holes, so a full disk would be found only after the commit.
  'file_extend_method=write_zeros',
  // PGlite fills these with zeros at each start, and the operating system caches the files anyway.
  'shared_buffers=16MB',
  'wal_buffers=2MB',
];
/** The status with which PostgreSQL leaves its loop after an ordinary error. */
const STATEMENT_FAILED = 100;
/** Opening holds up the process for a moment, so it isn't tried for every statement. */
const REOPEN_MS = 3000;

const filesOf = (runtime: Runtime): NodeFileSystem => runtime.NODEFS as NodeFileSystem;

/**
 * PGlite swallows whatever stops PostgreSQL, and calls it again for ever. Its loop is left only by an error from
 * handling a failed statement, so that is what a stop is made to look like.
 */
function throwOnceStopped(runtime: Runtime, onStop: (error: unknown) => Error): void {
  let stop: Error | undefined;
  for (const name of [
    '_PostgresMainLoopOnce',
    '_PostgresMainLongJmp',
    '_PostgresSendReadyForQueryIfNecessary',
    '_pgl_pq_flush',
  ] as const) {
    const enter = runtime[name];
    runtime[name] = (): void => {
      if (stop) throw stop;
      try {
        enter();
      } catch (error) {
        if ((error as { status?: number }).status === STATEMENT_FAILED) throw error;
        throw (stop = Object.assign(onStop(error), { status: STATEMENT_FAILED }));
      }
    };
  }
}

/** Closes a stopped PostgreSQL's files and timers. */
function discard(runtime?: Runtime): void {
  try {
    runtime?._emscripten_force_exit(0);
  } catch {
    // Exiting is always by a throw.
  }
}

/** A first start that is killed halfway must not leave a folder that looks like a database. */
async function initialize(folder: string): Promise<void> {
  const draft = `${folder}.new`;
  rmSync(draft, { recursive: true, force: true });
  await (await PGlite.create(draft)).close();
  renameSync(draft, folder);
}

/**
 * PostgreSQL stops when it can't write its log, and counts on being started again to recover. This does that for PGlite.
 * Its callers take turns.
 */
export class EmbeddedDatabase {
  private running?: PGlite;
  private failure?: { error: MontaguError; retryAt: number };

  constructor(
    private readonly folder: string,
    private readonly log: Log,
  ) {}

  /** Once what this gives has stopped, its every statement fails with the reason. */
  async opened(): Promise<PGlite> {
    if (this.running) return this.running;
    if (this.failure && performance.now() < this.failure.retryAt) throw this.failure.error;
    this.running = await this.open();
    if (this.failure) this.log.warn('the database is open again');
    this.failure = undefined;
    return this.running;
  }

  async close(): Promise<void> {
    await this.running?.close();
  }

  private async open(): Promise<PGlite> {
    tuneForEmbeddedDatabase();
    let runtime: Runtime | undefined;
    let lastWords: string | undefined;
    const stopped = (thrown: unknown, pauseMs: number): MontaguError => {
      const reason = lastWords ?? messageOf(thrown);
      if (this.running) this.log.warn({ reason }, 'the database has stopped, and will be opened again');
      this.running = undefined;
      this.failure = { error: fileFailure(reason), retryAt: performance.now() + pauseMs };
      discard(runtime);
      return this.failure.error;
    };
    // Before PostgreSQL starts, since recovery writes too.
    const prepare = (starting: Runtime): void => {
      runtime = starting;
      reportEveryError(filesOf(runtime));
      syncToDisk(filesOf(runtime));
      runtime.postRun = [(ready) => throwOnceStopped(ready, (error) => stopped(error, 0))];
    };
    const files: Extension = {
      name: 'files',
      setup: (_, options: { preRun: unknown[] }) =>
        Promise.resolve({ emscriptenOpts: { ...options, preRun: [...options.preRun, prepare] } }),
    };
    try {
      if (!existsSync(this.folder)) await initialize(this.folder);
      const database = await PGlite.create(this.folder, {
        startParams: [
          ...PGlite.defaultStartParams.filter((flag) => flag !== '-F'),
          ...SETTINGS.flatMap((setting) => ['-c', setting]),
        ],
        extensions: { files },
        onStderr(line) {
          lastWords ??= /^[^A-Z]*(?:[A-Z]+ \[\d+\] )?(?:PANIC|FATAL): +(.*)/.exec(line)?.[1];
          return false;
        },
        // The built-in conversions go byte by byte, which takes seconds for a model.
        parsers: { [types.BYTEA]: (text) => Buffer.from(text.slice(2), 'hex') },
        // Bytes that are left as bytes go in the protocol's binary form.
        serializers: { [types.BYTEA]: (bytes: Uint8Array) => bytes as unknown as string },
      });
      keepReserve(filesOf(database.Module), this.folder);
      return database;
    } catch (error) {
      throw stopped(error, REOPEN_MS);
    }
  }
}
