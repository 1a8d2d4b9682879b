import 'reflect-metadata';
import { setTimeout as sleep } from 'node:timers/promises';
import { Module, type Type } from '@nestjs/common';
import { NestFactory } from '@nestjs/core';
import { HOSTS, type Host } from '@montagu/contracts';
import { Clients, DEFAULT_PORTS } from '@montagu/rpc';
import { addressOf, type Config } from './config/config.js';
import { GrpcServer } from './grpc/grpc-server.js';
import { JobRunner } from './jobs/job-runner.js';
import { Models, type LastServed } from './models/models.js';
import { createLog } from './observing/log.js';
import { Metrics } from './observing/metrics.js';
import { Readiness } from './observing/readiness.js';
import { PlatformModule } from './platform.module.js';
import { tuneForServices } from './v8-tuning.js';

export interface StartOptions {
  modules: Partial<Record<Host, Type>>;
  config: Config;
  /** Where the embedded set-up keeps its database. The caller holds its lock. */
  dataFolder: string;
  /** Of the models that this release trains and can read. */
  modelFormat: string;
  /** Loads each model at its first question, for a process that serves one command. */
  onDemand?: boolean;
  /** With `onDemand`, it is told what was served, once the database is closed. */
  afterStop?: (lastServed: LastServed) => void;
}

export interface RunningServices {
  /** Where a client on this machine reaches it. */
  address: string;
  /** Resolves once it can answer. */
  ready(): Promise<void>;
  stop(): Promise<void>;
}

@Module({})
class RootModule {}

/** Runs one service, or several, on one gRPC port. */
export async function startServices({
  modules,
  config,
  dataFolder,
  modelFormat,
  onDemand = false,
  afterStop,
}: StartOptions): Promise<RunningServices> {
  tuneForServices();
  const hosts = HOSTS.filter((host) => modules[host]);
  const platform = await PlatformModule.open(
    config,
    dataFolder,
    modelFormat,
    createLog(hosts.length > 1 ? 'montagu' : hosts[0], config.logLevel),
  );
  const root = { module: RootModule, imports: [platform, ...Object.values(modules)] };
  const app = await NestFactory.createApplicationContext(root, { logger: false, abortOnError: false });
  const stop = async (): Promise<void> => {
    await app.close();
    app.get(Clients).close();
    const { lastServed } = app.get(Models);
    if (lastServed) afterStop?.(lastServed);
  };
  try {
    await app.get(Models).start(onDemand);
    const port = await app.get(GrpcServer).listen(config.grpcPort ?? DEFAULT_PORTS[hosts[0]], onDemand);
    const address = addressOf(['0.0.0.0', '::'].includes(config.host) ? 'localhost' : config.host, port);
    for (const host of hosts) config.client.addresses[host] = address;
    await app.get(Metrics).listen();
    await app.get(JobRunner).start();
    const ready = async (): Promise<void> => {
      while (!(await app.get(Readiness).isMet())) await sleep(100);
      await app.get(GrpcServer).healthCheck.run();
    };
    return { address, ready, stop };
  } catch (error) {
    await stop();
    throw error;
  }
}
