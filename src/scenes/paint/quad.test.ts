import { expect, test } from 'vitest';
import { Quad } from './quad.ts';

/** A quad of a frame whose origin is at its bottom centre, 20 × 40 on the canvas unless it is mirrored. */
function standing(x, y, { w = 20, turn = 0 } = {}) {
  const quad = new Quad({ pivotX: 0.5, pivotY: 1 });
  quad.place(x, y, w, 40, turn);
  return quad;
}

test('a quad is placed, mirrored and turned about its origin', () => {
  expect(standing(100, 50)).toMatchObject({ x: 90, y: 10, acrossX: 20, downY: 40 });
  expect(standing(100, 50, { w: -20 })).toMatchObject({ x: 110, y: 10, acrossX: -20 });
  const fallen = standing(100, 50, { turn: Math.PI / 2 });
  expect([fallen.x, fallen.y, fallen.acrossY, fallen.downX].map(Math.round)).toEqual([140, 40, 20, -40]);
});

test('a clip keeps a share of the frame, and one beside it keeps nothing', () => {
  const quad = standing(100, 50);
  quad.clip({ x: 95, y: 0, w: 100, h: 40 });
  expect(quad).toMatchObject({ left: 0.25, top: 0, right: 1, bottom: 0.75 });
  quad.clip({ x: 0, y: 0, w: 80, h: 100 });
  expect(quad.showsOn(200, 200)).toBe(false);
});

test('a quad shows while any corner of it reaches the canvas', () => {
  expect(standing(-9, 50).showsOn(200, 200)).toBe(true);
  expect(standing(-11, 50).showsOn(200, 200)).toBe(false);
  expect(standing(-30, 50, { turn: Math.PI / 2 }).showsOn(200, 200)).toBe(true);
});
