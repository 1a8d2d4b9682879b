import { Module, type DynamicModule, type Provider } from '@nestjs/common';
import { DiscoveryModule } from '@nestjs/core';
import { Clients } from '@montagu/rpc';
import { Config } from './config/config.js';
import { Database, openDatabase } from './database/database.js';
import { Directory } from './database/directory.js';
import { Dispatcher } from './grpc/dispatcher.js';
import { GrpcServer } from './grpc/grpc-server.js';
import { BullDelivery } from './jobs/bull-delivery.js';
import { Delivery } from './jobs/delivery.js';
import { DirectDelivery } from './jobs/direct-delivery.js';
import { JobRunner } from './jobs/job-runner.js';
import { Jobs } from './jobs/jobs.js';
import { Leases } from './jobs/leases.js';
import { HouseStore } from './models/house-store.js';
import { FORMAT, ModelStore } from './models/model-store.js';
import { Models } from './models/models.js';
import { RedisRelay } from './models/redis-relay.js';
import { DirectRelay, Relay } from './models/relay.js';
import { LOG, type Log } from './observing/log.js';
import { Metrics } from './observing/metrics.js';
import { Readiness } from './observing/readiness.js';

/** With the database, these two are all that differs between the embedded set-up and a cluster. */
async function adaptersFor({ cluster }: Config, log: Log): Promise<[Delivery, Relay]> {
  if (!cluster) return [new DirectDelivery(), new DirectRelay()];
  const { Redis } = await import('ioredis');
  const redis = new Redis(cluster.redisUrl, {
    lazyConnect: true,
    enableOfflineQueue: false,
    maxRetriesPerRequest: 0,
    commandTimeout: 3000,
    retryStrategy: () => 500,
  });
  let connected = true;
  redis.on('ready', () => (connected = true));
  redis.on('error', (err) => {
    if (connected) log.warn({ err }, "can't reach Redis (REDIS_URL); jobs wait until it is back");
    connected = false;
  });
  await redis.connect().catch(() => undefined);
  return [new BullDelivery(redis, cluster.redisUrl, log), new RedisRelay(redis)];
}

@Module({})
export class PlatformModule {
  static async open(config: Config, dataFolder: string, modelFormat: string, log: Log): Promise<DynamicModule> {
    const database = await openDatabase(config, dataFolder, log);
    const [delivery, relay] = await adaptersFor(config, log);
    const providers: Provider[] = [
      { provide: Config, useValue: config },
      { provide: FORMAT, useValue: modelFormat },
      { provide: LOG, useValue: log },
      { provide: Database, useValue: database },
      { provide: Delivery, useValue: delivery },
      { provide: Relay, useValue: relay },
      { provide: Clients, useValue: new Clients(config.client) },
      ...[
        Directory,
        Dispatcher,
        GrpcServer,
        HouseStore,
        JobRunner,
        Jobs,
        Leases,
        Metrics,
        Models,
        ModelStore,
        Readiness,
      ],
    ];
    return { module: PlatformModule, global: true, imports: [DiscoveryModule], providers, exports: providers };
  }
}
