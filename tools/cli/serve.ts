import { once } from 'node:events';
import { createServer } from 'node:http';
import sirv from 'sirv';
import { UsageError } from './options.ts';

const FIRST_PORT = 4173;
export const LAST_PORT = 65_535;

/** Serves a folder to this machine alone, and returns its address. Without `wanted`, it takes the first free port. */
export async function serve(site: string, wanted?: number): Promise<string> {
  // `dev` looks for each file afresh, so that a new build is served at once.
  const server = createServer(sirv(site, { dev: true, etag: true }));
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
