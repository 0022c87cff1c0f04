import { expect, test } from 'vitest';
import { actIds } from './actIds.ts';

test.each([
  [
    { act: 1, gold: 5 },
    { act: 'old_crypt', gold: 5 },
  ],
  [{ act: 2 }, { act: 'orc_warrens' }],
  [{ act: 3 }, { act: 'ogre_stronghold' }],
  [{ act: 4 }, { act: 'act 4' }],
  [null, null],
])('the run %j becomes %j', (run, migrated) => {
  const world = { run };
  actIds(world);
  expect(world.run).toEqual(migrated);
});
