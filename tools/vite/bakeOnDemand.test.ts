import { spawn } from 'node:child_process';
import { join } from 'node:path';
import { createServer } from 'vite';
import { expect, onTestFinished, test, vi } from 'vitest';
import { ART_URL, MANIFEST_URL } from '../../src/platform/art.ts';
import { scratchFolder } from '../data/scratch.ts';
import { bakeOnDemand } from './bakeOnDemand.ts';

test('the common pages are baked at once, another file when it is asked for, and all afresh after an edit', async () => {
  const root = scratchFolder();
  const baked = [];
  const plan = vi.fn(async () => {
    const bake = (name) => async () => {
      baked.push(name);
      if (name.includes('bad')) throw new Error('bad.svg: no viewBox');
      return Buffer.from(name);
    };
    return new Map(['pages/common-0.webp', 'cards/strike.webp', 'bad.webp'].map((name) => [name, bake(name)]));
  });
  const background = { kill: vi.fn() };
  const bakeRest = vi.fn(() => [background]);
  const server = await createServer({
    configFile: false,
    root,
    appType: 'mpa',
    logLevel: 'silent',
    plugins: [bakeOnDemand([{ url: 'assets/baked/art/', plan }], bakeRest)],
    server: { port: 0, ws: false, watch: null },
  });
  onTestFinished(() => server.close());
  await server.listen();
  const get = (path) => fetch(new URL(`assets/baked/art/${path}`, server.resolvedUrls.local[0]));

  await expect.poll(() => bakeRest.mock.calls.length).toBe(1);
  expect(baked).toEqual(['pages/common-0.webp']);
  const card = await get('cards/strike.webp');
  expect([card.headers.get('content-type'), await card.text()]).toEqual(['image/webp', 'cards/strike.webp']);
  expect((await get('cards/none.webp')).status).toBe(404);
  expect(await (await get('bad.webp')).text()).toContain('bad.svg: no viewBox');

  for (const [file, plans] of [
    ['baked/art/manifest.json', 1],
    ['art/cards/strike.svg', 2],
  ]) {
    server.watcher.emit('all', 'change', join(root, 'public/assets', file));
    await get('cards/strike.webp');
    expect(plan).toHaveBeenCalledTimes(plans);
  }
  await server.close();
  expect(background.kill).toHaveBeenCalled();
});

test('the real dev server, in plain Node, serves the art’s manifest and a page of it', async () => {
  const vite = spawn(process.execPath, ['node_modules/vite/bin/vite.js', '--port', '0'], {
    env: { ...process.env, NO_COLOR: '1' },
  });
  onTestFinished(() => void vite.kill());
  let printed = '';
  vite.stdout.on('data', (text) => {
    printed += text;
  });
  const address = await vi.waitUntil(() => /http:\/\/localhost:\d+\//.exec(printed)?.[0], { timeout: 100_000 });
  const { packs } = await (await fetch(address + MANIFEST_URL)).json();
  const page = await fetch(address + ART_URL + packs.common[0].file);
  expect([page.status, page.headers.get('content-type')]).toEqual([200, 'image/webp']);
});
