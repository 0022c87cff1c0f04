import { expect, test } from 'vitest';
import { runAfield } from './mode.ts';

test.each([
  ['a run', null, false, true],
  ['a death', { phase: 'dying' }, false, true],
  ["a guest's result", { phase: 'result' }, true, true],
  ['a result over the village', { phase: 'result' }, false, false],
])('whether the HUD is the run’s during %s', (_, ending, guest, isAfield) => {
  expect(runAfield({ run: { ending }, home: { guest } }) !== null).toBe(isAfield);
});
