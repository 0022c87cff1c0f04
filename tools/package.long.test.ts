import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { expect, onTestFinished, test } from 'vitest';
import { playRun } from '../src/bots/index.ts';
import { scratchFolder } from './data/scratch.ts';
import { ROOT } from './root.ts';
import { shipped as content } from './testing/shipped.ts';

const run = promisify(execFile);

async function packed() {
  const folder = scratchFolder();
  await run('npm', ['pack', '--pack-destination', folder], { cwd: ROOT });
  return join(folder, readdirSync(folder)[0]);
}

// The git URL takes what is committed, and bakes from nothing.
test.each([
  ['npm pack’s file', packed],
  ['a git URL', () => `git+${pathToFileURL(ROOT)}`],
])('installed from %s, it plays runs and serves the whole game', async (_, source) => {
  const cwd = scratchFolder({ 'package.json': '{}' });
  await run('npm', ['install', '--no-audit', '--no-fund', await source()], { cwd });
  expect(readdirSync(join(cwd, 'node_modules')).filter((name) => !name.startsWith('.'))).toEqual(['lanternfall']);
  const command = join(cwd, 'node_modules/.bin/lanternfall');

  const { stdout } = await run(command, 'sim --seed packed --bot careless --runs 2 --jobs 2 --json'.split(' '), {
    cwd,
  });
  expect(JSON.parse(stdout.split('\n')[0]).hash).toBe(playRun(content, { seed: 'packed', bot: 'careless' }).hash);

  const server = spawn(command, ['play', '--port', '0', '--json'], { cwd });
  onTestFinished(() => void server.kill());
  const { url } = JSON.parse((await once(server.stdout, 'data'))[0]);
  const worker = await (await fetch(new URL('sw.js', url))).text();
  const files = [...worker.matchAll(/url"?:\s*"([^"]+)"/g)].map(([, file]) => file);
  expect(files).toEqual(expect.arrayContaining(['index.html', 'licences.txt', expect.stringMatching(/baked\/audio/)]));
  for (const file of files) expect((await fetch(new URL(file, url), { method: 'HEAD' })).status, file).toBe(200);
});
