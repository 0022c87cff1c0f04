import { expect, test } from 'vitest';
import { content, seeds, tuned } from '../../../tools/testing/index.ts';
import { shipped } from '../../../tools/testing/shipped.ts';
import { actNumbered } from '../../content/index.ts';
import { contains, inflate, union } from '../../rules/geometry.ts';
import { px, TILE, tileCentre, tileOf } from '../../rules/units.ts';
import { generateMap } from '../../systems/place/dungeon/index.ts';
import { PANEL } from './bays.ts';
import { designOf } from './design.ts';
import { furnish } from './furnish.ts';
import { cellsOf, isSolid, span } from './grid.ts';

const rooms = seeds(6).flatMap((seed, index) => {
  const map = generateMap(content, seed, actNumbered(content, 1 + (index % content.acts.size)));
  return map.rooms.map((room) => ({ map, room, seed, ...furnish(content, map, room, seed) }));
});

test('a seed furnishes a room the same way each time, and another seed differently', () => {
  for (const { map, room, seed, ...furnishing } of rooms.slice(0, 8)) {
    expect(furnish(content, map, room, seed)).toEqual(furnishing);
    expect(furnish(content, map, room, 'another').props).not.toEqual(furnishing.props);
  }
});

test('no two rooms of a map share their layout, wall and set piece', () => {
  for (const seed of seeds(6)) {
    const designs = rooms
      .filter((furnished) => furnished.seed === seed && !['start', 'boss'].includes(furnished.room.kind))
      .map(({ map, room }) => designOf(content.scenery.get(map.region).hall, room, seed));
    expect(new Set(designs.map(({ layout }) => layout)).size).toBe(5);
    expect(new Set(designs.map(({ layout, wall, pieces }) => [layout, wall.name, pieces[0]].join())).size).toBe(
      designs.length,
    );
  }
});

test('rooms of the very same shape are built differently', () => {
  const [{ map, room, seed }] = rooms;
  const looks = span(0, 12).map((id) => {
    const { walls, structure } = furnish(content, map, { ...room, id, kind: 'horde' }, seed);
    return [...new Set([...walls, ...structure].map(({ name }) => name))].toSorted().join();
  });
  expect(new Set(looks).size).toBe(looks.length);
});

test('nearly every room has a set piece, standing on rock', () => {
  const pieces = rooms.map(({ map, structure }) =>
    structure.filter(({ name }) => name.includes('/pieces/')).map(({ x, y }) => isSolid(map, tileOf(x), tileOf(y))),
  );
  expect(pieces.flat()).not.toContain(false);
  expect(pieces.filter(({ length }) => length > 0).length / rooms.length).toBeGreaterThan(0.9);
});

test('all the air of a room has a wall or the backdrop behind it', () => {
  for (const { map, room, walls, openings } of rooms) {
    const solidWalls = walls.map(({ x, y }) => ({ x, y, w: px(PANEL.wide), h: px(PANEL.high) }));
    const { left, top, right, bottom } = cellsOf(inflate(room.bounds, -TILE));
    const bare = span(top, bottom)
      .flatMap((row) => span(left, right).map((column) => ({ x: tileCentre(column), y: tileCentre(row) })))
      .filter((at) => !isSolid(map, tileOf(at.x), tileOf(at.y)))
      .filter((at) => ![...solidWalls, ...openings].some((area) => contains(area, at)));
    expect(bare).toEqual([]);
  }
});

test('every prop stands on rock or hangs from it', () => {
  for (const { map, props } of rooms) {
    expect(props.length).toBeGreaterThan(0);
    for (const { name, x, y } of props) {
      const stands = content.scenery.get(map.region).standing.some((prop) => name === prop.name);
      const [above, below] = [y - 1, y].map((edge) => isSolid(map, tileOf(x), tileOf(edge)));
      expect({ name, above, below }).toEqual({ name, above: !stands, below: stands });
    }
  }
});

test('nothing is built outside its room', () => {
  for (const { room, walls, structure, props } of rooms) {
    for (const { clip } of walls) expect(union(room.bounds, clip)).toEqual(room.bounds);
    expect([...structure, ...props].filter((stamp) => !contains(room.bounds, stamp))).toEqual([]);
  }
});

test('a start room has its shrine, a duel room its banners and seal, and a horde room neither', () => {
  const marks = (kind) => rooms.find(({ room }) => room.kind === kind).landmarks.map(({ name }) => name);
  expect(marks('start')).toEqual(['objects/shrine']);
  expect(new Set(marks('duel'))).toEqual(new Set(['objects/duel_banner', 'objects/duel_seal']));
  expect(marks('elite').length).toBeGreaterThan(marks('duel').length);
  expect(marks('horde')).toEqual([]);
});

test("a room's own set piece stands in its place under every seed, and is mirrored with the room", () => {
  const [{ map, room }] = rooms;
  const own = tuned({
    'looks/rooms.json': JSON.stringify({ [room.template]: { art: 'crypt/pieces/own', across: 0.25 } }),
  });
  for (const [index, seed] of seeds(4).entries()) {
    const mirrored = index % 2 === 1;
    const { structure } = furnish(own, map, { ...room, mirrored }, seed);
    const x = room.bounds.x + room.bounds.w * (mirrored ? 0.75 : 0.25);
    expect(structure.filter(({ name }) => name === 'crypt/pieces/own')).toMatchObject([
      { x, scaleX: mirrored ? -1 : 1 },
    ]);
  }
});

test('each boss has an arena piece that is loaded with it, since either region of its act may hold the arena', () => {
  for (const [id, { arena }] of shipped.bosses.entries())
    expect(shipped.roomLooks.get(arena).art).toBe(`fx/${id}_arena`);
});
