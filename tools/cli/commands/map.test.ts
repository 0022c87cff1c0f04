import { expect, test } from 'vitest';
import { jsonLinesOf, outputOf, refusalOf } from '../runCli.ts';

test('each map is a line, whose doors lead both ways and whose seed makes it again', async () => {
  const maps = await jsonLinesOf('map', '--seed', '등 불', '--act', '1', '--count', '3', '--json');
  expect(maps.map(({ seed, traversable }) => [seed, traversable])).toEqual([
    ['등 불', true],
    ['등 불-2', true],
    ['등 불-3', true],
  ]);
  for (const { rooms } of maps) {
    for (const { id, doors } of rooms) for (const to of doors) expect(rooms[to].doors).toContain(id);
  }
  expect(maps[0].rooms).not.toEqual(maps[2].rooms);
  expect(await jsonLinesOf('map', '--seed', maps[2].seed, '--json')).toEqual([maps[2]]);
});

test('the plan shows every room and every corridor', async () => {
  const [[{ rooms }], output] = await Promise.all([
    jsonLinesOf('map', '--seed', 'a', '--json'),
    outputOf('map', '--seed', 'a'),
  ]);
  const [, plan] = output.split('\n\n');
  for (const { id, kind } of rooms) expect(plan).toContain(`[${id} ${kind}`);
  expect(plan.match(/\]-+\[|\|/g)).toHaveLength(rooms.flatMap(({ doors }) => doors).length / 2);
});

test("--tiles draws the walls and devices, with a legend, and lists each room's devices", async () => {
  const [, tiles, legend, table] = (await outputOf('map', '--seed', 'a', '--tiles')).split('\n\n');
  expect(tiles).toMatch(/^[#.=x]{100,}$/m);
  expect(tiles).toContain('%%%');
  expect(legend).toContain('% crumble');
  expect(table).toMatch(/ treasure .* % crumble$/m);
});

test('an act that does not exist is refused', async () => {
  expect(await refusalOf('map', '--seed', 'a', '--act', '9')).toMatch(
    /^error: --act: there is no act 9: the last is act \d$/,
  );
});
