import { expect, test } from 'vitest';
import { alongArc, approach, boxOnFeet, contains, inflate, minBy, overlaps, toward, union } from './geometry.ts';

const BOX = { x: 0, y: 0, w: 100, h: 100 };

test('boxes that only touch do not overlap', () => {
  expect([99, 100].map((x) => overlaps(BOX, { ...BOX, x }))).toEqual([true, false]);
  expect([-99, -100].map((y) => overlaps(BOX, { ...BOX, y }))).toEqual([true, false]);
});

test('a box shrunk by 48 holds a point from exactly 48 inside', () => {
  expect([47, 48, 52, 53].map((x) => contains(inflate(BOX, -48), { x, y: 50 }))).toEqual([false, true, true, false]);
});

test('a union holds both boxes', () => {
  expect(union(BOX, { x: -10, y: 90, w: 5, h: 30 })).toEqual({ x: -10, y: 0, w: 110, h: 120 });
});

test('a body stands on its feet', () => {
  expect(boxOnFeet({ x: 100, y: 200 }, { w: 22, h: 44 })).toEqual({ x: 89, y: 156, w: 22, h: 44 });
});

test('an approach never overshoots', () => {
  expect([approach(0, 10, 3), approach(9, 10, 3), approach(0, -10, 3)]).toEqual([3, 10, -3]);
});

test('a direction has its length even between points that coincide', () => {
  expect(toward({ x: 1, y: 1 }, { x: 4, y: 5 }, 10)).toEqual({ x: 6, y: 8 });
  expect(toward({ x: 1, y: 1 }, { x: 1, y: 1 }, 10)).toEqual({ x: 10, y: 0 });
});

test('an arc meets both its ends, and rises by its height halfway', () => {
  const points = [0, 0.5, 1].map((progress) => alongArc({ x: 0, y: 100 }, { x: 80, y: 60 }, 30, progress));
  expect(points).toEqual([
    { x: 0, y: 100 },
    { x: 40, y: 50 },
    { x: 80, y: 60 },
  ]);
});

test('the lowest score wins, and the first of equals', () => {
  expect(minBy(['ccc', 'a', 'b'], (text) => text.length)).toBe('a');
  expect(minBy([], () => 0)).toBeUndefined();
});
