import { describe, expect, test } from 'vitest';
import { content, newGame, seeds, tuned } from '../../../../tools/testing/index.ts';
import { actNumbered, ROOM_KINDS } from '../../../content/index.ts';
import { contains, overlaps } from '../../../rules/geometry.ts';
import { generateMap } from './index.ts';

const ofKind = (rooms, kind) => rooms.filter((room) => room.kind === kind);

/** By room id, how many doors lie between the start and each room that can be reached. */
function depthsIn({ rooms }) {
  const depths = new Map([[0, 0]]);
  for (const [id, depth] of depths)
    for (const { to } of rooms[id].doors) if (!depths.has(to)) depths.set(to, depth + 1);
  return depths;
}

describe.each([
  [1, { horde: 8, elite: 1, treasure: 1 }],
  [2, { horde: 10, elite: 1, treasure: 1 }],
  [3, { horde: 12, elite: 2, treasure: 2 }],
])('in act %i', (number, wanted) => {
  const act = actNumbered(content, number);
  const maps = seeds(60).map((seed) => generateMap(content, seed, actNumbered(content, number)));

  test('a seed is one map, and no two seeds here share one', () => {
    expect(generateMap(content, seeds(1)[0], actNumbered(content, number))).toEqual(maps[0]);
    expect(new Set(maps.map(({ rows }) => rows.join())).size).toBe(maps.length);
  });

  test("a map has the act's rooms, from its own region, none twice", () => {
    for (const { rooms } of maps) {
      const counts = ROOM_KINDS.map((kind) => [kind, ofKind(rooms, kind).length]);
      expect(Object.fromEntries(counts)).toEqual({
        ...wanted,
        duel: 2,
        start: 1,
        exit: 1,
        shop: 1,
        rest: 1,
        event: 1,
        boss: 1,
      });
      expect(new Set(rooms.map(({ template }) => template)).size).toBe(rooms.length);
      expect(new Set(rooms.map(({ template }) => content.rooms.get(template).region))).toEqual(
        new Set([act.regions[0]]),
      );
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

  test('all rooms are joined, with a loop; a horde comes first and the exit is far', () => {
    for (const map of maps) {
      const depths = depthsIn(map);
      const links = map.rooms.flatMap(({ doors }) => doors).length / 2;
      expect(depths.size).toBe(map.rooms.length);
      expect(links - (map.rooms.length - 1)).toSatisfy((loops) => loops >= act.loops.min && loops <= act.loops.max);
      expect(map.rooms[0].doors.map(({ to }) => map.rooms[to].kind)).toEqual(['horde']);
      const [exit, boss] = ['exit', 'boss'].map((kind) => depths.get(ofKind(map.rooms, kind)[0].id));
      expect(exit).toBeGreaterThanOrEqual(Math.max(5, boss * 0.7));
    }
  });

  test('elites, treasure and the exit end side branches, and the shop lies beyond the duels', () => {
    for (const map of maps) {
      const depths = depthsIn(map);
      for (const { doors } of ['elite', 'treasure', 'exit'].flatMap((kind) => ofKind(map.rooms, kind)))
        expect(doors).toHaveLength(1);
      const [shop] = ofKind(map.rooms, 'shop');
      for (const { id } of ofKind(map.rooms, 'duel')) expect(depths.get(id)).toBeLessThan(depths.get(shop.id));
    }
  });

  test("the boss's one door is at the side, and leads to the rest", () => {
    for (const { rooms } of maps) {
      expect(ofKind(rooms, 'boss')[0].doors.map(({ side, to }) => [side, rooms[to].kind])).toEqual([['left', 'rest']]);
    }
  });

  test('every template is used, both ways round', () => {
    const used = new Set(maps.flatMap(({ rooms }) => rooms.map(({ template, mirrored }) => `${template} ${mirrored}`)));
    expect(used.size).toBe(2 * content.rooms.all().filter(({ region }) => region === act.regions[0]).length);
  });
});

test('a grid too small for its loops is refused by name', () => {
  const cramped = { 'acts.json': { old_crypt: { loops: { min: 30, max: 30 } } } };
  expect(() => generateMap(tuned(cramped), 'seed', actNumbered(tuned(cramped), 1))).toThrow(
    /acts\.json.*old_crypt\.grid/s,
  );
});

test('the minimap knows the start and its neighbour, and no more', () => {
  const game = newGame();
  game.send({ type: 'startRun', seed: 'seed' });
  expect(game.place.roomStates.map(({ sight }) => sight).filter((sight) => sight !== 'hidden')).toEqual([
    'entered',
    'known',
  ]);
});
