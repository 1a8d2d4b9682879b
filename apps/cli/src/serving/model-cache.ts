import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { checksumOf, decodeSection, encodeSection, ServingModel, type LoadedModel } from '@montagu/corpus';
import type { HouseRecords } from '@montagu/foods';
import { STRATEGIES } from '@montagu/generation/generate';
import type { LastServed } from '@montagu/platform';
import { MODEL_FORMAT } from '@montagu/training';

interface CachedModel {
  trained: LoadedModel;
  records: HouseRecords;
  stamp: ServingModel['stamp'];
}

interface Index {
  /** The `databaseMark` when the database was closed. */
  closed: string;
  /** Of the state of all collections then. While it stays the same, the models of earlier commands are kept. */
  digest: string | null;
  /** By file. */
  checksums: Record<string, string>;
}

const SECTIONS = ['vocabulary', ...STRATEGIES.flatMap(({ sections }) => sections)];

/** Collections' names may differ only in case, which files' names may not. */
const fileOf = (collection: string): string => checksumOf(collection);

/** The cache only saves time, so a file that can't be read or written is as good as none. */
function attempt<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

/**
 * What creating needs of the models that commands have lately asked, in plain files, since opening the database takes
 * longer than all the rest. They count only while the database is as it was closed.
 */
export class ModelCache {
  private readonly folder: string;
  private readonly indexFile: string;

  constructor(private readonly dataFolder: string) {
    this.folder = join(dataFolder, 'cache');
    this.indexFile = join(this.folder, 'index.json');
  }

  isCurrent(): boolean {
    return attempt(() => this.index().closed === this.databaseMark()) === true;
  }

  async open(collection: string): Promise<ServingModel | undefined> {
    const cached = attempt(() => {
      const file = fileOf(collection);
      const bytes = new Uint8Array(readFileSync(join(this.folder, file)));
      return this.isCurrent() && checksumOf(bytes) === this.index().checksums[file]
        ? (decodeSection(bytes.buffer) as CachedModel)
        : undefined;
    });
    if (!cached) return undefined;
    const { trained, records, stamp } = cached;
    const present = { revision: trained.revision, records, changedAfter: () => Promise.resolve([]) };
    return Object.assign(await ServingModel.of(trained, present, () => Promise.resolve()), { stamp });
  }

  /** For the folder's owner, once it has closed the database. A stale model isn't kept: it may be due to train itself. */
  keep({ digest, models }: LastServed): void {
    const earlier = attempt(() => this.index());
    const isSame = earlier?.digest === digest;
    const checksums = isSame ? earlier.checksums : {};
    if (!isSame) this.discard();
    attempt(() => {
      mkdirSync(this.folder, { recursive: true });
      for (const { trained, present, stamp } of models.filter(({ stamp }) => !stamp.stale)) {
        const sections = Object.fromEntries(SECTIONS.map((name) => [name, trained.sections[name]]));
        const cached = { trained: { ...trained, sections }, records: present.records, stamp };
        const [bytes, file] = [encodeSection(cached), fileOf(stamp.collection)];
        writeFileSync(join(this.folder, file), bytes);
        checksums[file] = checksumOf(bytes);
      }
      writeFileSync(this.indexFile, JSON.stringify({ closed: this.databaseMark(), digest, checksums } satisfies Index));
    });
  }

  discard(): void {
    attempt(() => rmSync(this.folder, { recursive: true, force: true }));
  }

  private index(): Index {
    return JSON.parse(readFileSync(this.indexFile, 'utf8')) as Index;
  }

  /** PostgreSQL rewrites its control file whenever it starts or stops. */
  private databaseMark(): string {
    return `${MODEL_FORMAT} ${checksumOf(readFileSync(join(this.dataFolder, 'database', 'global', 'pg_control')))}`;
  }
}
