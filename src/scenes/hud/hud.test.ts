import { expect, test } from 'vitest';
import { centreOf, contains, distance, overlaps, union } from '../../rules/geometry.ts';
import { clockText } from './clockText.ts';
import { edgePoint } from './edgePoint.ts';
import { layOutMap } from './mapLayout.ts';

const PANEL = { x: 10, y: 10, w: 112, h: 64 };

/** An 11 x 5 grid with doors along its rows. */
function gridSeenAs(sightOf) {
  const rooms = Array.from({ length: 55 }, (_, id) => ({
    id,
    cell: { x: id % 11, y: Math.floor(id / 11) },
    doors: [...(id % 11 > 0 ? [id - 1] : []), ...(id % 11 < 10 ? [id + 1] : [])].map((to) => ({ to })),
  }));
  return { map: { rooms }, roomStates: rooms.map(({ id }) => ({ sight: sightOf(id) })) };
}

test('wherever the hero is on a full map, the panel shows that room and its neighbours, large enough to read', () => {
  const place = gridSeenAs(() => 'entered');
  for (const here of place.map.rooms) {
    const { rooms, beyond, links } = layOutMap(place, PANEL, here.cell);
    expect([rooms.length, beyond.length]).toEqual([15, 40]);
    expect(beyond.filter(({ room }) => distance(room.cell, here.cell) <= 1)).toEqual([]);
    expect(links.reduce(union, PANEL)).toEqual(PANEL);
    for (const { rect } of rooms) {
      expect(contains(PANEL, rect) && contains(PANEL, { x: rect.x + rect.w, y: rect.y + rect.h })).toBe(true);
      expect(rooms.filter((other) => overlaps(other.rect, rect))).toHaveLength(1);
      expect(Math.min(rect.w, rect.h)).toBeGreaterThanOrEqual(16);
    }
  }
});

test('the map gives away neither hidden rooms nor where in the act the seen ones lie', () => {
  const sights = { 1: 'known', 2: 'entered', 3: 'known' };
  const { rooms, links } = layOutMap(
    gridSeenAs((id) => sights[id] ?? 'hidden'),
    PANEL,
    { x: 2, y: 0 },
  );
  expect(rooms.map(({ room }) => room.id)).toEqual([1, 2, 3]);
  expect(links).toHaveLength(2);
  expect(centreOf(rooms[1].rect)).toEqual(centreOf(PANEL));
});

test.each([
  [540_000, '9:00'],
  [267_000, '4:27'],
  [10, '0:01'],
  [0, '0:00'],
  [-5000, '0:00'],
])('%i ms reads %s', (ms, text) => {
  expect(clockText(ms)).toBe(text);
});

test('an arrow sits where the line to its target leaves the frame', () => {
  const frame = { x: 0, y: 0, w: 200, h: 100 };
  expect(edgePoint(frame, { x: 500, y: 50 })).toEqual({ x: 200, y: 50 });
  expect(edgePoint(frame, { x: 0, y: -150 })).toEqual({ x: 75, y: 0 });
});
