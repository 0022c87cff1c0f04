import { expect, test } from 'vitest';
import { content } from '../../../tools/testing/index.ts';
import { inflate } from '../../rules/geometry.ts';
import { Chunks } from './chunks.ts';
import { airShare, cellsOf } from './grid.ts';
import { buildChunk } from './tiles.ts';

const ROWS = [
  '#########', //
  '#.......#',
  '#.===.==#',
  '#........',
  '#.##.x...',
  '#########',
];
const map = { region: 'crypt', rows: ROWS, firstColumn: 0, rooms: [{ bounds: { x: 0, y: 0, w: 288, h: 192 } }] };

function at(column, row) {
  const { back, bases, trims } = buildChunk(content, map, {
    left: column,
    top: row,
    right: column + 1,
    bottom: row + 1,
  });
  return [...back, ...bases, ...trims];
}

function names(column, row) {
  const kinds = at(column, row).map(({ name }) => name.replace(/^crypt\/tiles\/|_\d$/g, ''));
  return kinds
    .filter((kind) => !/grass|drip|inlays/.test(kind))
    .map((kind) => ({ moss: 'top', carved: 'fill' })[kind] ?? kind);
}

test.each([
  ['a floor', 1, 5, ['top']],
  ['a left corner', 2, 4, ['top', 'corner_left']],
  ['a right corner', 3, 4, ['top', 'corner_right']],
  ['a wall', 0, 2, ['fill', 'wall_right']],
  ['a ceiling', 4, 0, ['fill', 'underside']],
  ['a lintel', 8, 2, ['fill', 'underside', 'wall_left']],
  ['buried rock', 2, 5, ['fill']],
  ['what lies outside the rows', -3, 40, ['fill']],
  ['spikes', 5, 4, ['spikes']],
  ['air in a room', 1, 1, []],
  ['air in a doorway', 8, 3, ['back']],
  ['the middle of a platform', 3, 2, ['platform']],
  ['the free end of a platform', 2, 2, ['platform', 'platform_end']],
  ['a platform where it meets a wall', 7, 2, ['platform']],
])('draws %s', (_, column, row, expected) => {
  expect(names(column, row)).toEqual(expected);
});

test("a platform's right end is mirrored about its right corner", () => {
  expect(at(4, 2).at(-1)).toMatchObject({ x: 160, y: 64, scaleX: -1 });
});

test('open country is not walled behind', () => {
  const { back, bases } = buildChunk(content, { ...map, rooms: [] }, { left: 1, top: 1, right: 2, bottom: 5 });
  expect([...back, ...bases]).toEqual([]);
});

test('rock darkens with depth', () => {
  expect(at(1, 5)[0].shades).toEqual([1, 1, 1, 1]);
  expect(at(1, 20)[0].shades).toEqual([0.5, 0.5, 0.5, 0.5]);
});

test('a chunk is kept while it is near, and built the same after it has been dropped', () => {
  const chunks = new Chunks(content, map);
  const view = { x: 32, y: 32, w: 100, h: 100 };
  const [first] = chunks.near(view);
  chunks.near({ ...view, x: 400 });
  expect(chunks.near(view)[0]).toBe(first);
  chunks.near({ ...view, x: 4000 });
  const [again] = chunks.near(view);
  expect(again).not.toBe(first);
  expect(again).toEqual(first);
});

test('inlays lie only in thick rock, clear of the air', () => {
  const inlays = buildChunk(content, map, { left: -16, top: -16, right: 24, bottom: 24 }).trims.filter(({ name }) =>
    name.includes('/inlays/'),
  );
  expect(new Set(inlays.map(({ name }) => name)).size).toBe(4);
  expect(inlays.filter(({ x, y }) => airShare(map, cellsOf(inflate({ x, y, w: 96, h: 64 }, 32))) > 0)).toEqual([]);
});
