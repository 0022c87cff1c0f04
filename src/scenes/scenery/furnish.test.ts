import { expect, test } from 'vitest';
import { content, seeds } from '../../../tools/testing/index.ts';
import { contains } from '../../rules/geometry.ts';
import { tileOf } from '../../rules/units.ts';
import { generateMap } from '../../systems/map/index.ts';
import { furnish } from './furnish.ts';
import { isSolid } from './grid.ts';
import { planOf } from './regions.ts';

const rooms = seeds(6).flatMap((seed, index) => {
  const map = generateMap(content, seed, 1 + (index % content.acts.length));
  return map.rooms.map((room) => ({ map, room, seed, ...furnish(map, room, seed) }));
});

test('a seed furnishes a room the same way each time, and another seed differently', () => {
  const [{ map, room, seed, props }] = rooms;
  expect(furnish(map, room, seed).props).toEqual(props);
  expect(furnish(map, room, 'another').props).not.toEqual(props);
});

test('every prop stands on rock or hangs from it', () => {
  for (const { map, props } of rooms) {
    expect(props.length).toBeGreaterThan(0);
    for (const { name, x, y } of props) {
      const stands = planOf(map.region).standing.some((prop) => name.endsWith(`/${prop.name}`));
      const [above, below] = [y - 1, y].map((edge) => isSolid(map, tileOf(x), tileOf(edge)));
      expect({ name, above, below }).toEqual({ name, above: !stands, below: stands });
    }
  }
});

test('nothing is built outside its room', () => {
  for (const { room, structure, props } of rooms) {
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

test('a region with no plan is named', () => {
  expect(() => planOf('moon')).toThrow('There is no furnishing plan for the region "moon"');
});
