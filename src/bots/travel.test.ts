import { expect, test } from 'vitest';
import { fly } from '../../tools/testing/fly.ts';
import { scenario } from '../../tools/testing/index.ts';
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
