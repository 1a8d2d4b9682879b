import type { FastifyRequest } from 'fastify';
import { MontaguError } from '@montagu/core';
import { isLoopback } from '@montagu/platform';

type Visit = Pick<FastifyRequest, 'method' | 'protocol' | 'headers'>;

const refused = (why: string): MontaguError => new MontaguError('PERMISSION_DENIED', why);

/** Following a link to the page shows the other site nothing, and changes nothing. */
const followsLink = ({ method, headers }: Visit): boolean =>
  method === 'GET' && headers['sec-fetch-mode'] === 'navigate' && headers['sec-fetch-dest'] === 'document';

/** With no key, all that tells our page from another site in the same browser is what the browser says. */
export function checkSameSite(visit: Visit): void {
  const { host = '', origin, 'sec-fetch-site': site = 'none' } = visit.headers;
  // A site can point its own name at 127.0.0.1 and so become "the same origin", but it can't change Host.
  if (
    !isLoopback(
      host
        .toLowerCase()
        .replace(/:\d+$/, '')
        .replace(/^\[(.*)\]$/, '$1'),
    )
  )
    throw refused('With no key, Montagu answers only at localhost. To use another name, set MONTAGU_KEY.');
  // "same-site" is not enough: another port of localhost is another program.
  const foreign = (site !== 'none' && site !== 'same-origin') || (origin && origin !== `${visit.protocol}://${host}`);
  if (foreign && !followsLink(visit)) throw refused('Requests from other sites are refused.');
}
