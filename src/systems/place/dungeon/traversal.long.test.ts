import { expect, test } from 'vitest';
import { ACTS, content, seeds } from '../../../../tools/testing/index.ts';
import { actNumbered } from '../../../content/index.ts';
import { generateMap, isTraversable } from './index.ts';
import { isTraversableAsWhole } from './traversal.ts';

test.each(ACTS)('1,000 seeds give traversable maps of act %i', (act) => {
  const proved = new Set();
  expect(
    seeds(1000).filter(
      (seed) => !isTraversable(content, generateMap(content, seed, actNumbered(content, act)), proved),
    ),
  ).toEqual([]);
});

test.each(ACTS)('the slow proof agrees on the first ten of act %i', (act) => {
  expect(
    seeds(10).filter((seed) => !isTraversableAsWhole(content, generateMap(content, seed, actNumbered(content, act)))),
  ).toEqual([]);
});
