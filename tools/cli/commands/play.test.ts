import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { scratchFolder } from '../../data/scratch.ts';
import { refusalOf, startCli } from '../runCli.ts';

test('it serves a build at the address that it prints, and refuses a port in use', async () => {
  const site = scratchFolder({ 'index.html': '<title>Lanternfall</title>' });
  const [line] = await once(startCli('play', '--site', site, '--port', '0', '--json').stdout, 'data');
  const url = new URL(JSON.parse(line).url);
  expect(url.hostname).toBe('localhost');
  expect(await (await fetch(url)).text()).toBe('<title>Lanternfall</title>');
  expect((await fetch(new URL('package.json', url))).status).toBe(404);
  expect(await refusalOf('play', '--site', site, '--port', url.port)).toBe(
    `error: --port: Port ${url.port} is already in use`,
  );
});

test('it serves a pack as it is at each request', async () => {
  const site = scratchFolder({ 'index.html': '' });
  const pack = scratchFolder({ 'pack.json': '{ "id": "moon", "name": "Moon", "version": "1" }' });
  const [line] = await once(startCli('play', '--site', site, '--pack', pack, '--port', '0', '--json').stdout, 'data');
  const url = new URL(JSON.parse(line).url);
  expect(url.search).toBe('?packs=1');
  writeFileSync(join(pack, 'cards.json'), '{}');
  const zip = new Uint8Array(await (await fetch(new URL('packs/0.zip', url))).arrayBuffer());
  expect(Object.keys(unzipSync(zip))).toEqual(['cards.json', 'pack.json']);
});

test('a folder with no game is refused', async () => {
  const site = scratchFolder();
  expect(await refusalOf('play', '--site', site)).toBe(`error: --site: there is no index.html in ${site}`);
});
