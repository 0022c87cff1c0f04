import { expect, test } from 'vitest';
import { EMPTY_WILDS } from '../../../../tools/testing/heroes.ts';
import { scenario, seeds } from '../../../../tools/testing/index.ts';
import { memoryOnWalk, walkTo } from '../../../../tools/testing/walking.ts';

test('a snapshot stays under 30 kB and one jump graph is kept, over 10 km', () => {
  const stops = memoryOnWalk(Array.from({ length: 100 }, (_, stop) => 100 * (stop + 1)));
  expect(stops.filter(({ bytes, graphs }) => bytes > 30_000 || graphs > 1)).toEqual([]);
});

test.each(seeds(10))('%s can be walked 1 km out and home', (seed) => {
  const game = scenario('wilds', { seed, metres: 10 }, EMPTY_WILDS);
  walkTo(game, 1000);
  walkTo(game, -5);
  expect(game.events('runEnded')).toMatchObject([{ outcome: 'extracted' }]);
});
