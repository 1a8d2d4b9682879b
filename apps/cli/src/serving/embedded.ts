import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { ModelService } from '@montagu/contracts';
import { STARTERS } from '@montagu/core';
import { Config, startServices, type RunningServices } from '@montagu/platform';
import { MODEL_FORMAT } from '@montagu/training';
import { Clients, type Environment } from '@montagu/rpc';
import { finished } from '@montagu/rpc/jobs';
import { upload } from '../session/upload.js';
import { warn } from '../terminal/output.js';
import type { DataFolder } from './data-folder.js';
import { ModelCache } from './model-cache.js';
import { modulesOf } from './modules.js';
import { copyPrebuilt, isPrebuilt } from './prebuilt-database.js';

async function addStarter(clients: Clients, domain: string, collection: string): Promise<void> {
  const file = fileURLToPath(new URL(`../starters/${collection.replace('starter-', '')}.jsonl`, import.meta.url));
  await finished(clients, (await upload(clients, [file], { collection, domain })).job!);
  await finished(clients, (await clients.of(ModelService).train({ collection })).job!);
}

/** Runs every service in this process, on a data folder that it has claimed. */
export async function startEmbedded(
  folder: DataFolder,
  config: Config,
  isTemporary: boolean,
): Promise<RunningServices> {
  const database = join(folder.path, 'database');
  if (!existsSync(database)) {
    warn(`Setting up in ${folder.path}. This happens once.`);
    if (isPrebuilt()) await folder.once('starters', () => copyPrebuilt(database));
  }
  const cache = new ModelCache(folder.path);
  if (!isTemporary || !cache.isCurrent()) cache.discard();
  const services = await startServices({
    modules: await modulesOf(),
    config,
    dataFolder: folder.path,
    modelFormat: MODEL_FORMAT,
    onDemand: isTemporary,
    afterStop: (lastServed) => cache.keep(lastServed),
  });
  const clients = new Clients(config.client);
  try {
    await services.ready();
    await folder.once(
      'starters',
      async () => void (await Promise.all(Object.entries(STARTERS).map((starter) => addStarter(clients, ...starter)))),
    );
    folder.postNotice({ address: services.address, passing: isTemporary });
  } catch (error) {
    await services.stop();
    throw error;
  } finally {
    clients.close();
  }
  return services;
}

/** For one command: on a free port of loopback, whatever the settings ask of a real server. */
export function startTemporary(folder: DataFolder, environment: Environment): Promise<RunningServices> {
  const overrides = {
    MONTAGU_HOST: '127.0.0.1',
    MONTAGU_GRPC_PORT: '0',
    MONTAGU_METRICS_PORT: '',
    DATABASE_URL: '',
    REDIS_URL: '',
  };
  return startEmbedded(folder, new Config({ MONTAGU_LOG_LEVEL: 'error', ...environment, ...overrides }), true);
}
