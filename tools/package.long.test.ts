import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { expect, onTestFinished, test } from 'vitest';
import { playRun } from '../src/bots/index.ts';
import { contentHash } from './bake/cache.ts';
import { scratchFolder } from './data/scratch.ts';
import { filesIn } from './files.ts';
import { ROOT } from './root.ts';
import { shipped as content } from './testing/shipped.ts';

const run = promisify(execFile);

async function packed() {
  const folder = scratchFolder();
  await run('npm', ['pack', '--pack-destination', folder], { cwd: ROOT });
  return join(folder, readdirSync(folder)[0]);
}

/** A repository of the checkout as it is now, committed or not. */
async function repository() {
  const cwd = scratchFolder();
  const { stdout } = await run('git', ['ls-files', '-coz', '--exclude-standard'], { cwd: ROOT });
  const files = stdout.split('\0').filter((file) => file && existsSync(join(ROOT, file)));
  for (const file of files) cpSync(join(ROOT, file), join(cwd, file));
  for (const command of ['init -q', 'add -A', '-c user.name=test -c user.email=test@example.com commit -qm test']) {
    await run('git', command.split(' '), { cwd });
  }
  return `git+${pathToFileURL(cwd)}`;
}

function hashesIn(folder) {
  return Object.fromEntries(filesIn(folder).map((file) => [file, contentHash(readFileSync(join(folder, file)))]));
}

// The git URL bakes from nothing. So it also shows that a bake repeats, and that the checkout's cache hides no change.
test.each([
  ['npm pack’s file', packed],
  ['a git URL', repository],
])('installed from %s, it has the same art and sound, plays runs and serves the whole game', async (_, source) => {
  const cwd = scratchFolder({ 'package.json': '{}' });
  const env = { ...process.env, LANTERNFALL_CACHE: scratchFolder() };
  await run('npm', ['install', '--no-audit', '--no-fund', await source()], { cwd, env });
  await run('npm', ['run', '-s', 'build'], { cwd: ROOT });
  const baked = hashesIn(join(ROOT, 'dist/assets/baked'));
  expect(Object.keys(baked)).toEqual(expect.arrayContaining(['art/manifest.json', 'audio/effects.mp3']));
  expect(hashesIn(join(cwd, 'node_modules/lanternfall/dist/assets/baked'))).toEqual(baked);
  expect(readdirSync(join(cwd, 'node_modules')).filter((name) => !name.startsWith('.'))).toEqual(['lanternfall']);
  const command = join(cwd, 'node_modules/.bin/lanternfall');

  const { stdout } = await run(command, 'sim --seed packed --bot careless --runs 2 --jobs 2 --json'.split(' '), {
    cwd,
  });
  expect(JSON.parse(stdout.split('\n')[0]).hash).toBe(playRun(content, { seed: 'packed', bot: 'careless' }).hash);

  await run(command, ['new-pack', 'moon'], { cwd });
  expect(await run(command, ['zip-pack', 'moon'], { cwd })).toMatchObject({ stderr: '' });
  expect((await run(command, ['check', '--pack', 'moon-1.0.0.zip'], { cwd })).stdout).toContain(
    'Pack "moon" 1.0.0 adds',
  );

  const server = spawn(command, ['play', '--port', '0', '--json'], { cwd });
  onTestFinished(() => void server.kill());
  const { url } = JSON.parse((await once(server.stdout, 'data'))[0]);
  const worker = await (await fetch(new URL('sw.js', url))).text();
  const files = [...worker.matchAll(/url"?:\s*"([^"]+)"/g)].map(([, file]) => file);
  expect(files).toEqual(expect.arrayContaining(['index.html', 'licences.txt', expect.stringMatching(/baked\/audio/)]));
  for (const file of files) expect((await fetch(new URL(file, url), { method: 'HEAD' })).status, file).toBe(200);
});
