// A probe for containers, which have only Node. It asks its own server and sends no key, so it needn't verify the
// certificate, which names the service and not loopback.
import { once } from 'node:events';
import http, { type IncomingMessage } from 'node:http';
import https from 'node:https';
import { isIPv6 } from 'node:net';
import { Client, credentials } from '@grpc/grpc-js';
import { service as health } from 'grpc-health-check';
import type { Host } from '@montagu/contracts';
import { messageOf, MontaguError } from '@montagu/core';
import { DEFAULT_PORTS, readClientSettings, type Tls } from '@montagu/rpc';
import { write } from '../terminal/output.js';

export interface HealthOptions {
  service?: Host | 'gateway';
  alive?: boolean;
}

const PATIENCE_MS = 4000;

async function askGateway(address: string, alive: boolean, tls?: Tls): Promise<void> {
  const url = `${tls ? 'https' : 'http'}://${address}/${alive ? 'healthz' : 'readyz'}`;
  const options = { rejectUnauthorized: false, signal: AbortSignal.timeout(PATIENCE_MS) };
  const [answer] = (await once((tls ? https : http).get(url, options), 'response')) as [IncomingMessage];
  if (answer.resume().statusCode !== 200) throw new Error(`it answered ${answer.statusCode}`);
}

function askService(address: string, alive: boolean, tls?: Tls): Promise<void> {
  const security = tls
    ? credentials.createSsl(tls.ca, tls.key, tls.cert, { rejectUnauthorized: false })
    : credentials.createInsecure();
  const client = new Client(address, security, {
    'grpc.enable_http_proxy': 0,
    'grpc.service_config_disable_resolution': 1,
    'grpc.ssl_target_name_override': 'localhost',
  });
  const { path, requestSerialize: serialize, responseDeserialize: deserialize } = health.Check;
  const [request, deadline] = [{ service: alive ? 'liveness' : '' }, Date.now() + PATIENCE_MS];
  return new Promise((resolve, reject) => {
    client.makeUnaryRequest(path, serialize, deserialize, request, { deadline }, (error, answer) => {
      client.close();
      if ((answer as { status?: string } | undefined)?.status === 'SERVING') resolve();
      else reject(error ?? new Error('it is not serving'));
    });
  });
}

export async function checkHealth({ service = 'gateway', alive = false }: HealthOptions): Promise<void> {
  const { MONTAGU_HOST, MONTAGU_HTTP_PORT, MONTAGU_GRPC_PORT } = process.env;
  const host = !MONTAGU_HOST || ['0.0.0.0', '::'].includes(MONTAGU_HOST) ? '127.0.0.1' : MONTAGU_HOST;
  const port = service === 'gateway' ? MONTAGU_HTTP_PORT || 8080 : MONTAGU_GRPC_PORT || DEFAULT_PORTS[service];
  const address = `${isIPv6(host) ? `[${host}]` : host}:${port}`;
  const state = alive ? 'alive' : 'ready';
  const ask = service === 'gateway' ? askGateway : askService;
  await ask(address, alive, readClientSettings(process.env).tls).catch((error: unknown) => {
    throw new MontaguError('UNAVAILABLE', `The ${service} at ${address} is not ${state}: ${messageOf(error)}`);
  });
  await write(`${state}\n`);
}
