import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createServer } from 'vite';
import { expect, onTestFinished, test } from 'vitest';
import { scratchData } from '../data/scratch.ts';
import { content } from './content.ts';

const PATIENCE = { timeout: 60_000 };

async function serveCopy() {
  const dir = scratchData();
  const server = await createServer({
    configFile: false,
    root: dir,
    logLevel: 'silent',
    plugins: [content({ data: dir })],
    server: { middlewareMode: true, ws: false, watch: null },
  });
  onTestFinished(() => server.close());
  const load = async () => (await server.transformRequest('virtual:content')).code;
  await load();
  const setKoboldGuard = (guard) => {
    const sheet = join(dir, 'monsters.csv');
    writeFileSync(sheet, readFileSync(sheet, 'utf8').replace(/kobold,1,\w+/, `kobold,1,${guard}`));
    server.watcher.emit('change', sheet);
  };
  return { dir, load, setKoboldGuard };
}

test('the dev server writes and serves an edited sheet', async () => {
  const { dir, load, setKoboldGuard } = await serveCopy();
  setKoboldGuard(199);
  await expect.poll(load, PATIENCE).toContain('guard":199');
  expect(readFileSync(join(dir, 'monsters.json'), 'utf8')).toContain('"guard": 199');
});

test('the dev server names a wrong cell, and goes on when it is mended', async () => {
  const { load, setKoboldGuard } = await serveCopy();
  const shown = () => load().catch((error) => error.message);
  setKoboldGuard('high');
  await expect.poll(shown, PATIENCE).toMatch(/^monsters.csv: row \d+, column guard: "high": expected a number/);
  setKoboldGuard(199);
  await expect.poll(shown, PATIENCE).toContain('guard":199');
});
