import { test } from 'vitest';
import { expectCleanSoak } from '../../tools/testing/soak/long.ts';

test('the second five million random ticks break nothing', () => expectCleanSoak('second', 5_000_000));
