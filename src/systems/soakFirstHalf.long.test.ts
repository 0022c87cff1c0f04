import { test } from 'vitest';
import { expectCleanSoak } from '../../tools/testing/soak/long.ts';

test('the first half of the random ticks breaks nothing', () => expectCleanSoak('first'));
