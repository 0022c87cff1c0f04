import { expect, test } from 'vitest';
import { content, newGame, seeds, tuned } from '../../../tools/testing/index.ts';
import { contains, overlaps } from '../../rules/geometry.ts';
import { generateMap, isTraversable } from './index.ts';

const [act] = content.acts;
const maps = seeds(60).map((seed) => generateMap(content, seed, 1));

/** By room id, how many doors lie between the start and each room that can be reached. */
function depthsIn({ rooms }) {
  const depths = new Map([[0, 0]]);
  for (const [id, depth] of depths)
    for (const { to } of rooms[id].doors) if (!depths.has(to)) depths.set(to, depth + 1);
  return depths;
}

test('a seed is one map, and no two seeds here share one', () => {
  expect(generateMap(content, seeds(1)[0], 1)).toEqual(maps[0]);
  expect(new Set(maps.map(({ rows }) => rows.join())).size).toBe(maps.length);
});

test("a map has the act's rooms, from its own region, none twice", () => {
  for (const { rooms } of maps) {
    const counts = ['start', 'exit', 'horde', 'duel'].map((kind) => rooms.filter((room) => room.kind === kind).length);
    expect(counts).toEqual([1, 1, act.rooms.horde, act.rooms.duel]);
    expect(new Set(rooms.map(({ template }) => template)).size).toBe(rooms.length);
    expect(new Set(rooms.map(({ template }) => content.rooms.get(template).region))).toEqual(new Set([act.region]));
  }
});

test('rooms do not overlap, and each door faces its twin', () => {
  const opposite = { left: 'right', right: 'left', top: 'bottom', bottom: 'top' };
  for (const { rooms } of maps) {
    for (const { id, bounds, doors } of rooms) {
      expect(rooms.filter((other) => overlaps(other.bounds, bounds))).toHaveLength(1);
      for (const { side, to, rect } of doors) {
        const twin = rooms[to].doors.find((door) => door.to === id);
        const across = side === 'left' || side === 'right' ? 'y' : 'x';
        expect([twin.side, twin.rect[across], contains(bounds, rect)]).toEqual([opposite[side], rect[across], true]);
      }
    }
  }
});

test('all rooms are joined, with a loop; a horde comes first and the exit is farthest', () => {
  for (const map of maps) {
    const depths = depthsIn(map);
    const links = map.rooms.flatMap(({ doors }) => doors).length / 2;
    expect(depths.size).toBe(map.rooms.length);
    expect(links - (map.rooms.length - 1)).toSatisfy((loops) => loops >= act.loops.min && loops <= act.loops.max);
    expect(map.rooms[0].doors.map(({ to }) => map.rooms[to].kind)).toEqual(['horde']);
    expect(depths.get(map.rooms.find(({ kind }) => kind === 'exit').id)).toBe(Math.max(...depths.values()));
  }
});

test('every template is used, both ways round', () => {
  const used = new Set(maps.flatMap(({ rooms }) => rooms.map(({ template, mirrored }) => `${template} ${mirrored}`)));
  expect(used.size).toBe(2 * content.rooms.all().filter(({ region }) => region === act.region).length);
});

test('the real movement code gets everywhere and back', () => {
  expect(maps.slice(0, 2).map((map) => isTraversable(content, map))).toEqual([true, true]);
});

test('a grid too small for its loops is refused by name', () => {
  const cramped = { 'acts.json': { old_crypt: { loops: { min: 30, max: 30 } } } };
  expect(() => generateMap(tuned(cramped), 'seed', 1)).toThrow(/acts\.json.*old_crypt\.grid/s);
});

test('the minimap knows the start and its neighbour, and no more', () => {
  const game = newGame();
  game.send({ type: 'startRun', seed: 'seed' });
  expect(game.place.roomStates.map(({ sight }) => sight).filter((sight) => sight !== 'hidden')).toEqual([
    'entered',
    'known',
  ]);
});
