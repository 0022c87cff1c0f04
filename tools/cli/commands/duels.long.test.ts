import { expect, test } from 'vitest';
import { scratchData } from '../../data/scratch.ts';
import { shipped as content } from '../../testing/shipped.ts';
import { jsonLinesOf, outputOf, refusalOf } from '../runCli.ts';

const DUELS = ['duels', '--runs', '2', '--seed', 'a'];

test('there is a line for each line-up of each act, and the table says the same', async () => {
  const [rows, table] = await Promise.all([jsonLinesOf(...DUELS, '--json'), outputOf(...DUELS, '--act', '2')]);
  const ids = content.acts.all().flatMap(({ number, regions, bosses, rooms }) => {
    const lineups = regions
      .map((id) => content.regions.get(id))
      .flatMap(({ lineups, elites }) => (rooms.elite > 0 ? [...lineups, ...elites] : lineups));
    return [...lineups.map((monsters) => monsters.join('+')), ...bosses].map((id) => `${number}:${id}`);
  });
  expect(new Set(rows.map(({ id }) => id))).toEqual(new Set(ids));
  expect(new Set(rows.map(({ id }) => id)).size).toBe(rows.length);
  expect(
    table
      .trimEnd()
      .split('\n')
      .map((line) => line.split(/ +/)),
  ).toEqual([
    ['id', 'act', 'kind', 'winRate', 'turns', 'spiritLost'],
    ...rows
      .filter(({ act }) => act === 2)
      .map(({ id, kind, winRate, turns, spiritLost }) => [
        id,
        '2',
        kind,
        `${winRate * 100}.0%`,
        turns.toFixed(1),
        spiritLost.toFixed(1),
      ]),
  ]);
});

test('the figures are the same in any number of processes', async () => {
  const [alone, shared] = await Promise.all(
    ['1', '2'].map((jobs) =>
      jsonLinesOf(...DUELS, '--runs', '51', '--act', '1', '--bot', 'novice', '--json', '--jobs', jobs),
    ),
  );
  expect(shared).toEqual(alone);
  expect(alone[0]).toMatchObject({ runs: 51, winRate: expect.closeTo(1, 0) });
});

test('--data changes the rules that are played by', async () => {
  const dir = scratchData({
    'rules/duel.json': (text) => text.replace(/"growthPerAct": [\d.]+/, '"growthPerAct": 500'),
  });
  const rows = await jsonLinesOf(...DUELS, '--act', '2', '--json', '--data', dir);
  expect(new Set(rows.map(({ winRate }) => winRate))).toEqual(new Set([0]));
});

test('a data folder without a typical build is refused', async () => {
  const dir = scratchData({ 'scenarios/typical-boss-2.json': null });
  expect(await refusalOf(...DUELS, '--data', dir)).toMatch(/^scenarios\/typical-boss-2.json: file: no such file/);
});

test.each([
  ['--runs', '0', "error: option '--runs <N>' argument '0' is invalid. Expected at least 1."],
  ['--act', '5', 'error: --act: there is no act 5: the last is act 4'],
  ['--night', '6', 'error: --night: there is no Night 6: the last is Night 5'],
])('%s %s is refused', async (flag, value, message) => {
  expect(await refusalOf(...DUELS, flag, value)).toBe(message);
});
