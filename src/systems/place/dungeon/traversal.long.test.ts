import { describe, expect, test } from 'vitest';
import { seeds } from '../../../../tools/testing/index.ts';
import { REGIONS, shipped } from '../../../../tools/testing/shipped.ts';
import { actNumbered } from '../../../content/index.ts';
import { generateMap, isTraversable } from './index.ts';
import { isTraversableAsWhole } from './traversal.ts';

describe.each(REGIONS)('$region', ({ act, region }) => {
  const mapOf = (seed) => generateMap(shipped, seed, actNumbered(shipped, act), region);

  test('1,000 seeds give traversable maps', () => {
    const proved = new Set();
    expect(seeds(1000).filter((seed) => !isTraversable(shipped, mapOf(seed), proved))).toEqual([]);
  });

  test('the slow proof agrees on the first five', () => {
    expect(seeds(5).filter((seed) => !isTraversableAsWhole(shipped, mapOf(seed)))).toEqual([]);
  });
});
