import { expect, test } from 'vitest';
import { fly } from '../../tools/testing/fly.ts';
import { scenario } from '../../tools/testing/index.ts';
import { SHIPPED } from '../../tools/testing/shipped.ts';
import { newId } from '../entities/index.ts';
import { px } from '../rules/units.ts';

const HOIST = `kind: start
region: practice

###^^^^#######################
#..====......................#
#............................#
#............................#
#..====......................#
#.....................:......#
#.....................:......#
#..====...............:......#
#.....................:......#
<.....................:......>
<..====..............RRR.....>
<............................>
<..........@.................>
###vvvv#######################`;

test('a bot on a moving roof drops off it to a box beneath', () => {
  const game = scenario('devices', { at: { column: 22, row: 9 } }, { 'rooms/practice-devices.txt': HOIST });
  const box = { id: newId(game.world), room: 0, look: 'safe', credits: 5, opened: false, x: game.body.x, y: px(13) };
  game.place.boxes.push(box);
  game.wait(300);
  expect([game.body.grounded, game.body.y <= px(10)]).toEqual([true, true]);
  expect(fly(game, 'skilled', 3000).events('boxOpened')).toHaveLength(1);
});

test.each([0, 1200, 2400, 3600])('a bot that sets out after %i ms gets over the lanterns to a box', (ms) => {
  const place = { rooms: ['market-tightrope'], at: { column: 40, row: 18 }, spawnBudget: 0 };
  const game = scenario('show-market', place, SHIPPED);
  game.place.boxes.push({
    id: newId(game.world),
    room: 0,
    look: 'safe',
    credits: 5,
    opened: false,
    x: px(25.5),
    y: px(13),
  });
  game.wait(ms);
  expect(fly(game, 'steady', 90_000).events('boxOpened')).toHaveLength(1);
});
