import { setTimeout as sleep } from 'node:timers/promises';
import { GenerationService, type Host } from '@montagu/contracts';
import { impossible, invalid, messageOf } from '@montagu/core';
import { Config, startServices, type RunningServices } from '@montagu/platform';
import { MODEL_FORMAT } from '@montagu/training';
import { Clients } from '@montagu/rpc';
import manifest from '../../../../package.json' with { type: 'json' };
import { describeCreated } from '../terminal/created-recipe.js';
import { printable, warn, write } from '../terminal/output.js';
import { DataFolder } from './data-folder.js';
import { startEmbedded } from './embedded.js';
import { modulesOf } from './modules.js';

export interface ServeOptions {
  port?: number;
  service?: Host | 'gateway';
  sample?: boolean;
}

async function startOnFolder(config: Config): Promise<RunningServices> {
  const folder = new DataFolder();
  await folder.want();
  while (!folder.claim()) {
    const notice = folder.notice();
    if (notice && !notice.passing)
      throw impossible(`Montagu is already serving ${folder.path}, as process ${notice.pid}.`);
    await sleep(100);
  }
  const services = await startEmbedded(folder, config, false);
  return { ...services, stop: () => (folder.withdrawNotice(), services.stop()) };
}

async function sample(config: Config): Promise<void> {
  const clients = new Clients(config.client);
  try {
    const { recipes } = await clients.of(GenerationService).generate({});
    await write(`\n${describeCreated(printable(recipes[0]))}\n\n`);
  } catch (error) {
    warn(`No sample sandwich: ${messageOf(error)}`);
  } finally {
    clients.close();
  }
}

/** Runs until it is told to stop, and then lets the calls under way finish. */
export async function serve({ port, service, sample: wantsSample }: ServeOptions): Promise<void> {
  // Packages of the gateway `require` ES modules, and npm only warns of a Node that can't.
  if (!('require_module' in process.features && process.features.require_module))
    throw impossible(`Serving needs Node ${manifest.engines.node}, and this is ${process.versions.node}.`);
  const ports = {
    ...(port === 0 && { MONTAGU_GRPC_PORT: '0' }),
    ...(port !== undefined && { MONTAGU_HTTP_PORT: String(port) }),
  };
  const config = new Config({ ...process.env, ...ports });
  if (service && service !== 'gateway' && !config.cluster) throw invalid('--service needs DATABASE_URL and REDIS_URL.');

  const parts: { stop(): Promise<void> }[] = [];
  const stop = async (): Promise<void> => {
    for (const part of parts.splice(0).reverse()) await part.stop();
  };
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => void stop().then(() => process.exit()));

  try {
    let address = '';
    if (service !== 'gateway') {
      const services = config.cluster
        ? await startServices({
            modules: await modulesOf(service && [service]),
            config,
            dataFolder: '',
            modelFormat: MODEL_FORMAT,
          })
        : await startOnFolder(config);
      parts.push(services);
      await services.ready();
      ({ address } = services);
    }
    if (service && service !== 'gateway') return await write(`Ready at ${address} (${service})\n`);
    const gateway = await (await import('@montagu/gateway')).startGateway(config);
    parts.push(gateway);
    if (wantsSample) await sample(config);
    await write(`Ready at ${gateway.url}${address && ` (gRPC at ${address})`}\n`);
  } catch (error) {
    await stop();
    throw error;
  }
}
