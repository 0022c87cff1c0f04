import { once } from 'node:events';
import { createServer, type ServerResponse } from 'node:http';
import sirv from 'sirv';
import { messageOf } from '../../src/rules/errors.ts';
import { zipOfPack } from '../data/entries.ts';
import { UsageError } from './options.ts';

const FIRST_PORT = 4173;
export const LAST_PORT = 65_535;

/** Zipped afresh each time, so that a reload shows an edit. */
function sendPack(path: string, response: ServerResponse): void {
  try {
    const zip = zipOfPack(path);
    response.writeHead(200, { 'content-type': 'application/zip' }).end(zip);
  } catch (error) {
    response.writeHead(422, { 'content-type': 'text/plain' }).end(messageOf(error));
  }
}

/**
 * Serves a folder to this machine alone, with each of `packs` at `packs/N.zip`, and returns its address. Without
 * `wanted`, it takes the first free port.
 */
export async function serve(site: string, wanted?: number, packs: readonly string[] = []): Promise<string> {
  // `dev` looks for each file afresh, so that a new build is served at once.
  const sendFile = sirv(site, { dev: true, etag: true });
  const server = createServer((request, response) => {
    const pack = packs.find((_, index) => request.url === `/packs/${index}.zip`);
    if (pack) sendPack(pack, response);
    else sendFile(request, response);
  });
  for (let port = wanted ?? FIRST_PORT; ; port++) {
    try {
      await once(server.listen(port, 'localhost'), 'listening');
      const address = server.address();
      return `http://localhost:${typeof address === 'object' && address ? address.port : port}/`;
    } catch (error) {
      const isTaken = error instanceof Error && 'code' in error && error.code === 'EADDRINUSE';
      if (isTaken && wanted === undefined && port < LAST_PORT) continue;
      throw new UsageError('--port', isTaken ? `Port ${port} is already in use` : String(error));
    }
  }
}
