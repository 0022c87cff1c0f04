import { expect, test } from 'vitest';
import { z } from 'zod';
import { migrate } from './migrations.ts';
import { migrationStep } from './steps/step.ts';

const renameCoins = migrationStep(z.looseObject({ coins: z.int() }), (world) => {
  world.bank = world.coins;
  delete world.coins;
});
const multiplyBank = (by) =>
  migrationStep(z.looseObject({ bank: z.int() }), (world) => {
    world.bank *= by;
  });
const MIGRATIONS = [[renameCoins], [multiplyBank(2), multiplyBank(5)]];

test.each([
  [1, { tick: 5, coins: 3 }],
  [2, { tick: 5, bank: 3 }],
  [3, { tick: 5, bank: 30 }],
])('a world of version %i goes through each later step, in order', (version, world) => {
  expect(migrate(world, version, MIGRATIONS)).toEqual({ tick: 5, bank: 30 });
});

test('a migration keeps the order of keys, and leaves what it was given as it was', () => {
  const world = { tick: 5, bank: 3, act: 1 };
  expect(JSON.stringify(migrate(world, 2, MIGRATIONS))).toBe('{"tick":5,"bank":30,"act":1}');
  expect(world.bank).toBe(3);
});
