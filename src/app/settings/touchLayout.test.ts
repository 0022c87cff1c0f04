import fc from 'fast-check';
import { expect, test } from 'vitest';
import { centreOf, contains, inflate, overlaps } from '../../rules/geometry.ts';
import {
  moveControl,
  placeControls,
  TOUCH_CONTROLS,
  TOUCH_SIZES,
  touchLayoutSchema,
  USUAL_TOUCH_LAYOUT,
} from './touchLayout.ts';

function glassOf(w, h, notch = 0, bar = 0) {
  return { page: { x: 0, y: 0, w, h }, safe: { x: notch, y: 0, w: w - 2 * notch, h: h - bar } };
}

const PHONE = glassOf(844, 390, 47, 21);
const GLASSES = [glassOf(640, 360), PHONE, glassOf(1024, 768, 0, 20), glassOf(960, 411, 30)];

test('mirroring swaps the sides exactly', () => {
  const usual = placeControls(USUAL_TOUCH_LAYOUT, PHONE);
  const mirrored = placeControls({ ...USUAL_TOUCH_LAYOUT, mirrored: true }, PHONE);
  for (const control of TOUCH_CONTROLS) {
    for (const part of ['ring', 'zone']) {
      const { x, y } = centreOf(usual[control][part]);
      expect(centreOf(mirrored[control][part])).toEqual({ x: 844 - x, y });
    }
  }
});

test('a control goes where it is put, but not onto the other button', () => {
  const to = { x: 700, y: 200 };
  const moved = moveControl({ ...USUAL_TOUCH_LAYOUT, size: 1.2 }, 'jump', to, PHONE);
  const { x, y } = centreOf(placeControls(moved, PHONE).jump.ring);
  expect([x, y]).toEqual([expect.closeTo(to.x), expect.closeTo(to.y)]);
  expect(moveControl(moved, 'interact', to, PHONE)).toEqual(moved);
});

test('any layout leaves each control large enough, inside the safe area and apart, on any screen', () => {
  const point = fc.record({ x: fc.integer({ min: -200, max: 900 }), y: fc.integer({ min: -200, max: 900 }) });
  const places = fc.record({ stick: point, jump: point, interact: point, bell: point });
  const layouts = fc.record({ size: fc.constantFrom(...TOUCH_SIZES), mirrored: fc.boolean(), places });
  fc.assert(
    fc.property(layouts, fc.constantFrom(...GLASSES), (layout, glass) => {
      const placed = placeControls(layout, glass);
      const safe = inflate(glass.safe, 0.001);
      for (const { ring } of Object.values(placed)) {
        expect(ring.w).toBeGreaterThanOrEqual(44);
        expect([ring, { x: ring.x + ring.w, y: ring.y + ring.h }].every((at) => contains(safe, at))).toBe(true);
      }
      expect(overlaps(placed.jump.ring, placed.interact.ring)).toBe(false);
      expect(overlaps(placed.jump.ring, placed.bell.ring)).toBe(false);
      expect(contains(placed.interact.zone, centreOf(placed.jump.ring))).toBe(false);
    }),
  );
});

test('only what is wrong in a stored layout goes back to its default', () => {
  expect(touchLayoutSchema.parse({ size: 9, mirrored: true, places: { jump: 'here' } })).toEqual({
    ...USUAL_TOUCH_LAYOUT,
    mirrored: true,
  });
  expect(touchLayoutSchema.parse(undefined)).toEqual(USUAL_TOUCH_LAYOUT);
});

test('the bell answers nowhere that a jump does, at any size', () => {
  for (const glass of GLASSES) {
    for (const size of TOUCH_SIZES) {
      const { bell, jump, interact } = placeControls({ ...USUAL_TOUCH_LAYOUT, size }, glass);
      expect([overlaps(bell.zone, jump.zone), overlaps(bell.ring, interact.ring)]).toEqual([false, false]);
    }
  }
});

test('a layout stored before there was a bell keeps its places, and the bell finds a free one', () => {
  const places = { stick: { x: 90, y: 70 }, jump: USUAL_TOUCH_LAYOUT.places.bell, interact: { x: 60, y: 50 } };
  const layout = touchLayoutSchema.parse({ size: 1, mirrored: false, places });
  expect(layout.places).toMatchObject(places);
  const { bell, jump, interact } = placeControls(layout, PHONE);
  expect(centreOf(jump.ring)).toEqual({ x: 844 - 47 - places.jump.x, y: 390 - 21 - places.jump.y });
  expect([overlaps(bell.zone, jump.zone), overlaps(bell.zone, interact.ring)]).toEqual([false, false]);
});
