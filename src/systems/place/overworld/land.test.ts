import { expect, test } from 'vitest';
import { EMPTY_WILDS } from '../../../../tools/testing/heroes.ts';
import { content, scenario, seeds } from '../../../../tools/testing/index.ts';
import { memoryOnWalk, metresOf, walkTo } from '../../../../tools/testing/walking.ts';
import { px } from '../../../rules/units.ts';
import { spawnMonster } from '../../realtime/monsters/index.ts';
import { chunkAt } from './chunks.ts';
import { furnishLand } from './window.ts';

const wilds = (seed, metres = 10) => scenario('wilds', { seed, metres }, EMPTY_WILDS);

test('the land comes from its seed, however it is reached', () => {
  const [walked, placed, other] = [wilds('a'), wilds('a', 80), wilds('b', 80)];
  walkTo(walked, 120);
  walkTo(walked, 80);
  expect(walked.place.map).toEqual(placed.place.map);
  expect(other.place.map).not.toEqual(placed.place.map);
});

test.each(seeds(3))('%s can be walked out and home with plain jumps', (seed) => {
  const game = wilds(seed);
  walkTo(game, 250);
  walkTo(game, -5);
  expect([game.world.run, Math.round(metresOf(game))]).toEqual([null, -5]);
});

test('in 10 km no step up or down is over 2 m', () => {
  const columns = Array.from({ length: 320 }, (_, index) => chunkAt(content, 'steps', index)).flat();
  const tops = columns.map((column) => column.findIndex((mark) => '#|F'.includes(mark)));
  expect(Math.max(...tops.slice(1).map((top, index) => Math.abs(top - tops[index])))).toBe(2);
});

test('a snapshot stays under 30 kB and one jump graph is kept, over 500 m', () => {
  const stops = memoryOnWalk([100, 200, 300, 400, 500]);
  expect(stops.filter(({ bytes, graphs }) => bytes > 30_000 || graphs > 1)).toEqual([]);
});

test('a charge stops when the land that it was bound for is forgotten', () => {
  const game = wilds('a', 200);
  const pig = spawnMonster(game.play, {
    kind: 'pig',
    at: { ...game.body, x: game.body.x + px(3) },
    room: null,
    source: 'placed',
  });
  game.until(() => pig.attack);
  furnishLand(game.sim, game.place);
  expect(pig.state).toBe('attack');
  pig.attack.aim.x = px(game.place.map.firstColumn - 5);
  furnishLand(game.sim, game.place);
  expect(pig).toMatchObject({ state: 'idle', attack: null });
});
