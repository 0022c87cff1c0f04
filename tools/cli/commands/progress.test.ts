import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratchFolder } from '../../data/scratch.ts';
import { fixturePath, readFixture } from '../../fixtures/stored.ts';
import { jsonLinesOf, refusalOf, runCli } from '../runCli.ts';

const exported = () => readFixture('format-1', 'export-mid-run.json.gz');
const fileOf = (progress) => join(scratchFolder({ 'export.json': JSON.stringify(progress) }), 'export.json');

test('it says what an export of the first release holds', async () => {
  const { saves, history } = exported();
  const { home, run } = saves.player.world;
  const file = fixturePath('format-1', 'export-mid-run.json.gz');
  expect(await jsonLinesOf('progress', file, '--json')).toMatchObject([
    {
      heroes: home.heroes.map(({ name, level, xp }) => ({ name, level, xp })),
      bank: home.bank,
      runs: history.length,
      run: 'resumes',
      credits: run.credits,
      parked: [],
    },
  ]);
  expect((await runCli('progress', file)).stdout).toContain(`Bank: ${home.bank}`);
});

test('it names what is parked, banks a run that is set aside, and leaves out a lent hero', async () => {
  const progress = exported();
  const world = JSON.parse(readFixture('format-1', 'saves/daily.json.gz').world);
  progress.saves.player.world = world;
  world.home.found.push('grail');
  world.run.credits = 40;
  const heroes = world.home.heroes.filter(({ id }) => id !== world.home.heroId).map(({ name }) => ({ name }));
  const { bank } = world.home;
  expect(await jsonLinesOf('progress', fileOf(progress), '--json')).toMatchObject([
    { heroes, bank, run: 'resumes', credits: 40, parked: ['grail'] },
  ]);
  world.place.roomId = 400;
  expect(await jsonLinesOf('progress', fileOf(progress), '--json')).toMatchObject([
    { heroes, bank: bank + 40, run: 'setAside', credits: 0, parked: ['grail'] },
  ]);
});

test('it fails only where the game would refuse the file', async () => {
  const progress = exported();
  progress.saves.player.world.home.bank = 'plenty';
  expect(await refusalOf('progress', fileOf(progress))).toContain('saves.player.world.home.bank');
});
