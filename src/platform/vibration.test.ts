import { afterEach, expect, test, vi } from 'vitest';
import { vibrateFor } from './vibration.ts';

const content = { feedback: { hurt: [30, 60, 110, 220].map((vibrateMs) => ({ vibrateMs })) } };
const hurt = (quarters) => ({ type: 'heroHurt', quarters });

function vibrations(events, hasBeenActive = true) {
  const vibrate = vi.fn();
  vi.stubGlobal('navigator', { vibrate, userActivation: { hasBeenActive } });
  vibrateFor(events, content);
  return vibrate.mock.calls.flat();
}

afterEach(() => vi.unstubAllGlobals());

test('vibration grows with the blow, up to the last entry', () => {
  expect([1, 2, 3, 4, 6].flatMap((quarters) => vibrations([hurt(quarters)]))).toEqual([30, 60, 110, 220, 220]);
});

test('only the worst blow of a frame is felt', () => {
  expect(vibrations([hurt(1), hurt(3), hurt(2)])).toEqual([110]);
});

test('healing is not felt', () => {
  expect(vibrations([{ type: 'heroHealed', quarters: 2 }])).toEqual([]);
});

test('nothing is asked of the browser before the first gesture', () => {
  expect(vibrations([hurt(4)], false)).toEqual([]);
});

test('a browser that cannot vibrate is left alone', () => {
  vi.stubGlobal('navigator', { userActivation: { hasBeenActive: true } });
  expect(() => vibrateFor([hurt(4)], content)).not.toThrow();
});
