import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { test as base } from '@playwright/test';

const PARTS = [
  'data',
  'mods',
  'node_modules',
  'public',
  'src',
  'tools',
  'LICENSE',
  'index.html',
  'package.json',
  'tsconfig.json',
  'vite.config.ts',
];

/** A copy of the project, with its development server running. */
class Workshop {
  /** All that the server has printed. */
  output = '';
  private readonly root = mkdtempSync(join(tmpdir(), 'lanternfall-'));
  private stopServer = async (): Promise<unknown> => null;

  /** Returns the server's address. */
  start(): Promise<string> {
    for (const part of PARTS) cpSync(part, join(this.root, part), { recursive: true, verbatimSymlinks: true });
    const server = spawn(process.execPath, ['node_modules/vite/bin/vite.js', '--port', '0'], { cwd: this.root });
    const closed = once(server, 'close');
    this.stopServer = () => {
      server.kill();
      return closed;
    };
    return new Promise((resolve, reject) => {
      void closed.then(() => reject(new Error(`The server stopped:\n${this.output}`)));
      for (const stream of [server.stdout, server.stderr]) {
        stream.on('data', (text) => {
          this.output += stripVTControlCharacters(String(text));
          const url = /Local: +(http\S+\/)/.exec(this.output)?.[1];
          if (url) resolve(url);
        });
      }
    });
  }

  async stop(): Promise<void> {
    await this.stopServer();
    rmSync(this.root, { recursive: true, force: true, maxRetries: 5 });
  }

  /** A file that is not there is empty. */
  read(file: string): string {
    return existsSync(join(this.root, file)) ? readFileSync(join(this.root, file), 'utf8') : '';
  }

  edit(file: string, change: (text: string) => string): void {
    writeFileSync(join(this.root, file), change(this.read(file)));
  }
}

export const test = base.extend<{ workshop: Workshop }>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  workshop: async ({}, use) => {
    const workshop = new Workshop();
    await use(workshop);
    await workshop.stop();
  },
  baseURL: async ({ workshop }, use) => use(await workshop.start()),
});
