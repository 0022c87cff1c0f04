import { expect, test } from 'vitest';
import { content, DUMMIES, expectSameFuture, monsterAt, SHEATHED, scenario } from '../../../../tools/testing/index.ts';
import { parseRoomTemplate } from '../../../content/index.ts';
import { px } from '../../../rules/units.ts';

const ROOM = `kind: start
region: practice

###^^^^#####################################
#..====....................................#
#..........................................#
#..........................................#
#..====....................................#
#..........................................#
#..........................................#
#..====....................................#
#..........................................#
#..........................................#
#..====....................................#
#..........................................#
<..........................................>
<..====.....PPPPPPPP.......................>
<..........................................>
<.............@............................>
###vvvv#####################################`;
const SPINE_X = px(16);
const tuning = { ...SHEATHED, ...DUMMIES, 'rooms/practice-devices.txt': ROOM };
const at = (column, overrides = {}) => scenario('devices', { at: { column, row: 12 }, ...overrides }, tuning);

test.each([13, 18])('a page that is trodden on at column %i tosses the hero over the spine', (column) => {
  const game = at(column);
  const side = Math.sign(game.body.x - SPINE_X);
  game.next('pageFell');
  expect(Math.sign(game.body.x - SPINE_X)).toBe(-side);
});

test('it comes down only on the monsters under the other half', () => {
  const game = at(13, { monsters: [monsterAt('orc', 13), monsterAt('orc', 18)] });
  game.next('pageFell');
  expect(game.place.monsters.map(({ health }) => 999 - health)).toEqual([0, content.rules.devices.page.damage]);
});

test('it goes on turning after a restore', () => {
  const game = at(13);
  game.next('pageTurned');
  expectSameFuture(game, (game) => game.wait(2000));
});

test('a ledger with no middle is refused', () => {
  expect(() => parseRoomTemplate('room.txt', 'room', ROOM.replace('PPPPPPPP', 'PPPPPPP.'))).toThrow('an even number');
});
