import { expect, test } from 'vitest';
import { Clock } from './clock.ts';

function started() {
  const clock = new Clock();
  clock.advance(0, true);
  return clock;
}

test('what is left of a frame is carried to the next', () => {
  const clock = started();
  expect([16, 32, 48].map((now) => clock.advance(now, true))).toEqual([1, 2, 1]);
  expect(clock.alpha).toBe(0.8);
});

test('a frame runs at most 200 ms, and a pause none', () => {
  const clock = started();
  expect([clock.advance(5000, true), clock.advance(5100, false), clock.advance(5110, true)]).toEqual([20, 0, 1]);
});

test('hit-stop only withholds ticks', () => {
  const clock = started();
  clock.freeze(70);
  expect([50, 100].map((now) => clock.advance(now, true))).toEqual([0, 3]);
});

test.each([30, 60, 144])('a second is 100 ticks at %i frames a second', (rate) => {
  const clock = started();
  const due = Array.from({ length: rate }, (_, frame) => clock.advance(((frame + 1) * 1001) / rate, true));
  expect(due.reduce((sum, ticks) => sum + ticks)).toBe(100);
});

test('speed multiplies the ticks', () => {
  const clock = started();
  clock.speed = 4;
  expect(clock.advance(50, true)).toBe(20);
});
