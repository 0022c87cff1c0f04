import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratchFolder } from '../../data/scratch.ts';
import { jsonLinesOf, refusalOf, runCli } from '../runCli.ts';

test('a recorded run verifies to the hash that sim printed, and one that was changed does not', async () => {
  const file = join(scratchFolder(), 'run.json');
  const [{ outcome, hash }] = await jsonLinesOf(
    'sim',
    '--seed',
    'kept',
    '--bot',
    'careless',
    '--record',
    file,
    '--json',
  );
  expect(await jsonLinesOf('replay', file, '--json')).toMatchObject([{ verified: true, outcome, hash }]);

  const replay = JSON.parse(readFileSync(file, 'utf8'));
  replay.chapters[0].commands = [];
  writeFileSync(file, `\uFEFF${JSON.stringify(replay, null, 1).replaceAll('\n', '\r\n')}`);
  const { status, stdout } = await runCli('replay', file, '--json');
  expect(status).toBe(1);
  expect(JSON.parse(stdout)).toMatchObject({ verified: false, firstDifferingTick: 200 });
});

test('a replay of the first format is labelled, and keeps its result', async () => {
  const file = 'tools/fixtures/format-1/replays/death.replay';
  const { status, stdout } = await runCli('replay', file, '--json');
  // Today's rules play it differently.
  expect([status, JSON.parse(stdout)]).toMatchObject([
    1,
    { verified: false, olderRules: true, recorded: { outcome: 'died' } },
  ]);
  expect((await runCli('replay', file)).stdout).toMatch(/^Made under older rules\n.*^Recorded: died in act 1/ms);
});

test('a file that is no replay is refused with its cause', async () => {
  const file = join(scratchFolder({ 'cut.replay': '{"format":"lanternfall-replay","ver' }), 'cut.replay');
  expect(await refusalOf('replay', file)).toContain(`${file}: The file is damaged or cut short`);
});
