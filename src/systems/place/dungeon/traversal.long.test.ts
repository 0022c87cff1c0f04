import { expect, test } from 'vitest';
import { ACTS, content, seeds } from '../../../../tools/testing/index.ts';
import { bySize } from '../../../../tools/testing/size.ts';
import { actNumbered } from '../../../content/index.ts';
import { generateMap, isTraversable } from './index.ts';
import { isTraversableAsWhole } from './traversal.ts';

const SEEDS = bySize({ sample: 300, full: 1000 });

test.each(ACTS)(`${SEEDS} seeds give traversable maps of act %i`, (act) => {
  const proved = new Set();
  expect(
    seeds(SEEDS).filter(
      (seed) => !isTraversable(content, generateMap(content, seed, actNumbered(content, act)), proved),
    ),
  ).toEqual([]);
});

test.each(ACTS)('the slow proof agrees on the first ten of act %i', (act) => {
  expect(
    seeds(10).filter((seed) => !isTraversableAsWhole(content, generateMap(content, seed, actNumbered(content, act)))),
  ).toEqual([]);
});
