import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname, join } from 'node:path';
import type { Page } from '@playwright/test';
import { test as base } from './test.ts';

const SUB_PATH = '/games/lanternfall/';
const TYPES: Record<string, string> = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.txt': 'text/plain',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
};

/** A plain static host, with the game in a folder. */
class Site {
  /** Set it to put another build in the first one's place. */
  dir = 'dist';
  /** By default the browser's own cache keeps nothing, so that it cannot stand in for the worker. */
  cacheControl = 'no-store';
  /** HTML that the host puts into the game's page, as itch.io does. */
  addedToPage = '';
  private held: { files: RegExp; released: Promise<void> } | undefined;
  private readonly server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url ?? '', 'http://localhost');
    const file = pathname.slice(SUB_PATH.length) || 'index.html';
    if (this.held?.files.test(file)) await this.held.released;
    const stored = pathname.startsWith(SUB_PATH) && (await readFile(join(this.dir, file)).catch(() => null));
    const body =
      stored && file === 'index.html' ? String(stored).replace('</head>', `${this.addedToPage}</head>`) : stored;
    const type = TYPES[extname(file)] ?? 'application/octet-stream';
    if (body) response.writeHead(200, { 'content-type': type, 'cache-control': this.cacheControl }).end(body);
    else response.writeHead(404).end();
  });

  get url(): string {
    return `http://127.0.0.1:${(this.server.address() as AddressInfo).port}${SUB_PATH}`;
  }

  /** Leaves requests for these files unanswered until the returned function is called. */
  holdBack(files: RegExp): () => void {
    let letThrough = (): void => undefined;
    const released = new Promise<void>((resolve) => {
      letThrough = resolve;
    });
    this.held = { files, released };
    return letThrough;
  }

  async start(): Promise<void> {
    await once(this.server.listen(0, '127.0.0.1'), 'listening');
  }

  stop(): void {
    this.server.close();
    this.server.closeAllConnections();
  }
}

/** For tests that need the service worker. Each has a host, and so an origin, of its own. */
export const test = base.extend<{ site: Site }>({
  serviceWorkers: 'allow',
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  site: async ({}, use) => {
    const site = new Site();
    await site.start();
    await use(site);
    site.stop();
  },
  baseURL: ({ site }, use) => use(site.url),
});

/** Waits until the worker has all of the game and answers for this page. */
export function storedOffline(page: Page): Promise<unknown> {
  return page.evaluate(
    () =>
      navigator.serviceWorker.controller !== null ||
      new Promise((done) => navigator.serviceWorker.addEventListener('controllerchange', () => done(true))),
  );
}
