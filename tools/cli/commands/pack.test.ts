import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratchFolder } from '../../data/scratch.ts';
import { jsonLinesOf, outputOf, refusalOf, runCli } from '../runCli.ts';

test('a new pack is checked and zipped, and a bot plays the zip as it plays the folder', async () => {
  const dir = join(scratchFolder(), 'Moon Light');
  const zip = join(dir, 'moon.zip');
  expect(await jsonLinesOf('new-pack', dir, '--json')).toEqual([{ dir, id: 'moon-light' }]);
  expect(await refusalOf('new-pack', dir)).toContain('there is already something here');
  const [report] = await jsonLinesOf('zip-pack', dir, '--out', zip, '--json');
  expect(report).toMatchObject({ id: 'moon-light', changesPlay: true });
  expect(report.brings).toContainEqual({ kind: 'monsters', added: 1, replaced: 0 });
  const first = readFileSync(zip);
  await outputOf('zip-pack', dir, '--out', zip);
  expect(readFileSync(zip).equals(first)).toBe(true);
  const duels = (pack) => outputOf(...'duels --seed a --act 1 --runs 1 --json --pack'.split(' '), pack);
  const played = await duels(zip);
  expect(played).toContain('prize_ox');
  expect(played).toBe(await duels(dir));
});

test('a missing drawing is a warning, and a mistake leaves no zip', async () => {
  const dir = join(scratchFolder(), 'moon');
  const zip = `${dir}.zip`;
  await outputOf('new-pack', dir);
  rmSync(join(dir, 'art/cards/leg_hook.svg'));
  expect(await runCli('zip-pack', dir, '--out', zip)).toMatchObject({
    status: 0,
    stderr: 'pack "moon": art/cards/leg_hook.svg is missing: a stand-in is shown\n',
  });
  rmSync(zip);
  writeFileSync(join(dir, 'art/icons/wobble.svg'), '<svg viewBox="0 0 1 1">\n<g></svg>');
  expect(await refusalOf('zip-pack', dir, '--out', zip)).toMatch(/^pack "moon": art\/icons\/wobble.svg: line 2: /);
  expect(existsSync(zip)).toBe(false);
});
