import { expect, test } from 'vitest';
import { content, expectSameFuture, SHEATHED, scenario, seconds } from '../../../../tools/testing/index.ts';
import { parseRoomTemplate } from '../../../content/roomTemplate.ts';
import { px } from '../../../rules/units.ts';
import { lessonFor } from '../../../ui/hints/lessons.ts';
import { checkTemplate } from '../dungeon/reachability.ts';

const { stalk, airJumpHeight } = content.rules.movement;
const [CROWN_Y, FLOOR_Y] = [px(15), px(18)];
const AIR = '#............................#\n';
const ROOM = `kind: treasure
region: practice

##^^^^########################
${AIR.repeat(2)}#.====.......................#
${AIR.repeat(2)}#.====.......................#
#.........................@..#
#.......................######
#.====.......................#
${AIR.repeat(2)}#.====.......................#
${AIR}<............................>
<.====..............YYY......>
<............................>
<............................>
##vvvv########################`;

const under = (column = 21) =>
  scenario(
    'devices',
    { rooms: ['practice-stalk'], at: { column, row: 17 } },
    { ...SHEATHED, 'rooms/practice-stalk.txt': ROOM },
  );

/** In tiles, from where the hero is now. */
function riseOf(game): number {
  const from = game.body.y;
  return (from - Math.min(...game.watch(800, () => game.body.y))) / px(1);
}

function thrown() {
  const game = under();
  game.hold('jump', 400);
  game.next('stalkSprang');
  return game;
}

test('a stalk bends under the hero and throws, higher if jump is held', () => {
  const game = thrown();
  expect(game.body.y).toBeGreaterThan(CROWN_Y);
  expect(riseOf(game)).toBeCloseTo(stalk.height, 0);
  game.press('jump');
  game.next('stalkSprang');
  expect(riseOf(game)).toBeCloseTo(stalk.heldHeight, 0);
});

test('a press just after a throw neither cuts it short nor spends the air jump', () => {
  const game = thrown();
  const from = game.body.y;
  game.hold('jump', 10);
  game.until(() => game.body.vy >= 0);
  game.press('jump');
  riseOf(game);
  expect(game.events('heroJumped').filter(({ air }) => air)).toHaveLength(1);
  expect(from - game.body.y).toBeGreaterThan(px(stalk.height - airJumpHeight));
});

test('holding down falls through it, and walking under it does nothing', () => {
  const game = thrown();
  game.hold('down', seconds(2));
  expect(game.body.y).toBe(FLOOR_Y);
  game.hold('left', 500);
  expect(game.events('stalkSprang')).toHaveLength(1);
});

test('goes on as it would have after a restore in mid-bend', () => {
  const game = under();
  game.hold('jump', 400);
  game.until(() => game.body.vy > 0 && game.body.y > CROWN_Y);
  expectSameFuture(game, (game) => game.wait(seconds(3)));
});

test('a room is checked with its stalks', () => {
  const faultsOf = (text) => checkTemplate(content, parseRoomTemplate('stalk.txt', 'stalk', text));
  expect(faultsOf(ROOM)).toEqual([]);
  expect(faultsOf(ROOM.replace('YYY', '...'))).toEqual([expect.stringContaining('"@" cannot be reached')]);
});

test('it is explained when one is near', () => {
  expect([10, 18].map((column) => lessonFor(under(column).sim, ['move', 'jump', 'boxes']))).toEqual([null, 'stalk']);
});
