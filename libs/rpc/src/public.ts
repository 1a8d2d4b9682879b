/** What `montagu/client` exports. Its types name nothing of Node or grpc-js, so they check in any project. */
import type { DescService } from '@bufbuild/protobuf';
import { HOSTS, SERVICES, type Host, type Job } from '@montagu/contracts';
import { invalid } from '@montagu/core';
import { callerOf, clientOf, type ClientOf } from './callers.js';
import { checkCalling, checkedCaller, checkOptions } from './checked-calls.js';
import { addressSetting, DEFAULT_PORTS, readClientSettings, type Environment, type Tls } from './client-settings.js';
import { Clients } from './clients.js';
import { succeeded, watched } from './jobs.js';

export { create, fromJson, toJson } from '@bufbuild/protobuf';
export { timestampDate } from '@bufbuild/protobuf/wkt';
export * from '@montagu/contracts';
export { ALLERGENS, DIETS, MontaguError, type ErrorCode } from '@montagu/core';
export type { Calling, ClientOf } from './callers.js';

/** What is left out comes from the environment, as for the `montagu` command. */
export interface ConnectOptions {
  /** The gRPC address of every service, as HOST:PORT. Else MONTAGU_SERVER, else 127.0.0.1:50051. */
  server?: string;
  /** In a cluster, each service's own address. Calls go in turn to every replica that it stands for. */
  addresses?: Partial<Record<Host, string>>;
  /** Else MONTAGU_KEY. */
  key?: string;
  /** The contents of PEM files: the authority to trust, and a certificate to show. `{}` trusts the system's authorities. */
  tls?: { ca?: string | Uint8Array; cert?: string | Uint8Array; key?: string | Uint8Array };
  /** How long a single answer may take, with its retries; 120,000 unless given. */
  timeoutMs?: number;
}

const OPTIONS: (keyof ConnectOptions)[] = ['server', 'addresses', 'key', 'tls', 'timeoutMs'];

export interface MontaguClient {
  /** A service's methods. They fail with a `MontaguError`. */
  of<Service extends DescService>(service: Service): ClientOf<Service>;
  /** Waits for a job to end, through a restart of the services too. It throws unless the job succeeded. */
  finished(job: Job | undefined, onChange?: (job: Job) => void): Promise<Job>;
  /** Whether a service can be reached, and says that it can answer. */
  isServing(host: Host): Promise<boolean>;
  /** Calls under way still finish. An idle client keeps no process alive, closed or not. */
  close(): void;
}

function addressOf(host: Host, { server, addresses }: ConnectOptions, environment: Environment): string {
  const address =
    addresses?.[host] ||
    server ||
    environment[addressSetting(host)] ||
    environment.MONTAGU_SERVER ||
    `127.0.0.1:${DEFAULT_PORTS[HOSTS[0]]}`;
  if (/^https?:/i.test(address))
    throw invalid(`"${address}" is a web address. Give the gRPC address that "montagu serve" prints, as HOST:PORT.`);
  return address;
}

function tlsOf(given: NonNullable<ConnectOptions['tls']>): Tls {
  const [ca, cert, key] = [given.ca, given.cert, given.key].map((pem) => (pem ? Buffer.from(pem) : undefined));
  if (!cert !== !key) throw invalid('tls.cert and tls.key must be given together.');
  return { ca, cert, key };
}

function checkedClient<Service extends DescService>(clients: Clients, service: Service): ClientOf<Service> {
  if (!SERVICES.includes(service))
    throw invalid('Give a service that montagu/client exports, such as GenerationService.');
  return clientOf(service, (method) => checkedCaller(method, callerOf(clients, method)));
}

/** Make one and share it. It connects at the first call, and again whenever it must. */
export function connect(options: ConnectOptions = {}): MontaguClient {
  checkOptions(options, OPTIONS, "connect's options");
  checkOptions(options.addresses ?? {}, HOSTS, 'addresses');
  checkOptions(options.tls || {}, ['ca', 'cert', 'key'], 'tls');
  const usual = readClientSettings(process.env);
  const { key = usual.key, timeoutMs } = options;
  checkCalling({ key, timeoutMs });
  const addresses = HOSTS.map((host) => [host, addressOf(host, options, process.env)]);
  const clients = new Clients({
    addresses: Object.fromEntries(addresses) as Record<Host, string>,
    key,
    tls: options.tls ? tlsOf(options.tls) : usual.tls,
    timeoutMs,
  });
  return {
    of: (service) => checkedClient(clients, service),
    async finished(job, onChange) {
      if (!job) throw invalid('There is no job to wait for.');
      return succeeded(await watched(clients, job, { onChange }));
    },
    isServing: (host) => clients.isServing(host),
    close: () => clients.close(),
  };
}
