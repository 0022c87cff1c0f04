import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { beatsGuard, hitChance, isDiceNotation, parseDice, rollDice, rollDie, rollExploding } from './dice.ts';
import { createRng } from './rng.ts';

const REROLLS = 5;

/** Bonus, Guard, and the exact chance to hit in percent. */
const HIT_TABLE = [
  [1, 15, 30],
  [1, 21, 5],
  [1, 24, 4.25],
  [1, 30, 2.75],
  [1, 40, 0.25],
  [1, 50, 0.1375],
  [4, 15, 45],
  [4, 21, 15],
  [4, 24, 5],
  [4, 30, 3.5],
  [4, 40, 1],
  [4, 50, 0.175],
  [8, 15, 65],
  [8, 21, 35],
  [8, 24, 20],
  [8, 30, 4.5],
  [8, 40, 2],
  [8, 50, 0.225],
  [10, 15, 75],
  [10, 21, 45],
  [10, 24, 30],
  [10, 30, 5],
  [10, 40, 2.5],
  [10, 50, 0.25],
];

/** Finds the point of a real stream whose next d20 faces are these. */
function streamShowing(faces) {
  const start = createRng('faces', 'combat');
  for (; ; start.drawn++) {
    const trial = { ...start };
    if (faces.every((face) => rollDie(trial, 20) === face)) return start;
  }
}

describe('the chance to hit', () => {
  test.each(HIT_TABLE)('+%i against Guard %i is %f percent', (bonus, guard, percent) => {
    expect(hitChance(bonus, guard, REROLLS) * 100).toBeCloseTo(percent, 10);
  });

  test.each(HIT_TABLE)('+%i against Guard %i is rolled about %f percent of the time', (bonus, guard, percent) => {
    const rolls = 100_000;
    const rng = createRng(`${bonus} ${guard}`, 'combat');
    let hits = 0;
    for (let roll = 0; roll < rolls; roll++) if (beatsGuard(rollExploding(rng, REROLLS), bonus, guard)) hits++;
    const expected = (rolls * percent) / 100;
    const deviation = Math.sqrt(expected * (1 - percent / 100));
    expect(Math.abs(hits - expected)).toBeLessThan(4 * deviation);
  });

  test('is certain when a 1 is enough, and nil only beyond six 20s', () => {
    expect(hitChance(10, 10, REROLLS)).toBe(1);
    expect(hitChance(30, 10, REROLLS)).toBe(1);
    expect(hitChance(0, 119, REROLLS) * 64_000_000).toBeCloseTo(1, 10);
    expect(hitChance(0, 120, REROLLS)).toBe(0);
  });

  test('stays between 0 and 1, and never rises with Guard', () => {
    const property = fc.property(fc.integer({ min: -30, max: 60 }), fc.nat(150), (bonus, guard) => {
      const [now, harder] = [hitChance(bonus, guard, REROLLS), hitChance(bonus, guard + 1, REROLLS)];
      return now <= 1 && harder <= now && harder >= 0;
    });
    fc.assert(property, { seed: 1, numRuns: 1000 });
  });
});

describe('the exploding d20', () => {
  test.each([
    [[13], 13],
    [[1], 1],
    [[20, 10], 30],
    [[20, 20, 4], 44],
  ])('%j totals %i', (faces, total) => {
    expect(rollExploding(streamShowing(faces), REROLLS)).toBe(total);
  });

  test('stops at its last reroll', () => {
    expect(rollExploding(streamShowing([20, 20, 20]), 1)).toBe(40);
    expect(rollExploding(streamShowing([20, 20]), 0)).toBe(20);
  });

  test('30 with +2 hits Guard 31, and a tie misses', () => {
    expect([beatsGuard(30, 2, 31), beatsGuard(30, 2, 32)]).toEqual([true, false]);
  });

  test('a natural 1 hits if the bonus is enough', () => {
    expect(beatsGuard(1, 8, 8)).toBe(true);
  });
});

describe('damage dice', () => {
  test.each([
    ['1d1', 1, 1],
    ['2d8', 2, 8],
    ['3d4', 3, 4],
  ])('%s is %i of %i sides', (notation, count, sides) => {
    expect(parseDice(notation)).toEqual({ count, sides });
  });

  test.each(['', 'd6', '2d', '0d6', '1d0', '2d6+1', '1.5d6', '100d6'])('%j is refused', (text) => {
    expect(isDiceNotation(text)).toBe(false);
    expect(() => parseDice(text)).toThrow(`"${text}" is not dice notation`);
  });

  test('2d6 gives 2 to 12, each as often as two dice do', () => {
    const rng = createRng('2d6', 'combat');
    const seen = {};
    for (let roll = 0; roll < 72_000; roll++) {
      const total = rollDice(rng, '2d6');
      seen[total] = (seen[total] ?? 0) + 1;
    }
    const inThirtySix = Object.entries(seen).map(([total, times]) => [total, Math.round(times / 2000)]);
    expect(Object.fromEntries(inThirtySix)).toEqual({
      2: 1,
      3: 2,
      4: 3,
      5: 4,
      6: 5,
      7: 6,
      8: 5,
      9: 4,
      10: 3,
      11: 2,
      12: 1,
    });
  });
});
