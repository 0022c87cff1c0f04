import { test } from 'vitest';
import { expectCleanSoak } from '../../tools/testing/soak/long.ts';

test('the first five million random ticks break nothing', () => expectCleanSoak('first', 5_000_000));
