import { expect, test } from 'vitest';
import { migrate } from './migrations.ts';

const MIGRATIONS = [
  ({ coins, ...rest }) => ({ ...rest, bank: coins }),
  (world) => ({ ...world, bank: world.bank * 10 }),
];

test.each([
  [1, { tick: 5, coins: 3 }],
  [2, { tick: 5, bank: 3 }],
  [3, { tick: 5, bank: 30 }],
])('a world of version %i goes through each later migration, in order', (version, world) => {
  expect(migrate(world, version, MIGRATIONS)).toEqual({ tick: 5, bank: 30 });
});
