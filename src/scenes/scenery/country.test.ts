import { expect, test } from 'vitest';
import { content, scenario, seeds } from '../../../tools/testing/index.ts';
import { px, tileOf } from '../../rules/units.ts';
import { dressCountry } from './country.ts';
import { groundRow, isSolid } from './grid.ts';
import { buildChunk } from './tiles.ts';

function landAt(metres, seed = 'wilds') {
  const { map, land } = scenario('wilds', { metres, seed }).place;
  const { wood, props } = dressCountry(content, map, land.seed);
  return { map, stamps: [...wood, ...props], props };
}

/** The terrain and the furnishing between two world columns. */
function look({ map, stamps }, left, right) {
  const terrain = buildChunk(content, map, { left, right, top: 16, bottom: 36 });
  return { terrain, stamps: stamps.filter(({ x }) => x >= px(left) && x < px(right)) };
}

test('nothing in sight changes when the window moves on', () => {
  const [before, after] = [landAt(150), landAt(170)];
  expect([before.map.firstColumn, after.map.firstColumn]).toEqual([160, 192]);
  expect(look(before, 200, 248).stamps.length).toBeGreaterThan(5);
  expect(look(after, 200, 248)).toEqual(look(before, 200, 248));
});

test('a new seed changes the Wilds, but nothing in sight of home', () => {
  const [one, another] = [landAt(5, 'one'), landAt(5, 'another')];
  expect(look(one, 40, 90)).toEqual(look(another, 40, 90));
  expect(look(one, 96, 124).stamps).not.toEqual(look(another, 96, 124).stamps);
});

test.each(seeds(4))('every prop stands on the ground, and there are no more of them 10 km out (%s)', (seed) => {
  const { map, props, stamps } = landAt(10_000, seed);
  expect(props.length).toBeGreaterThan(0);
  expect(props.filter(({ x, y }) => px(groundRow(map, tileOf(x))) !== y)).toEqual([]);
  expect(stamps.length).toBeLessThanOrEqual(48);
});

test('the village has sky above its rows, ground below them, and a cliff to the west', () => {
  const { map } = scenario('village').place;
  const { floorRow, rows } = content.wilds.land;
  expect([isSolid(map, 10, -20), isSolid(map, 10, rows + 20)]).toEqual([false, true]);
  expect([-9, -1, 0, 200].map((column) => floorRow - groundRow(map, column))).toEqual([8, 8, 0, 0]);
});

test('fences and furniture are drawn at their world column', () => {
  const map = { region: 'wilds', rows: ['|F', '##'], firstColumn: 64, rooms: [] };
  expect(buildChunk(content, map, { left: 64, right: 66, top: 0, bottom: 1 }).bases).toMatchObject([
    { name: 'wilds/tiles/fence', x: px(64) },
    { name: 'wilds/tiles/furniture', x: px(65) },
  ]);
});
