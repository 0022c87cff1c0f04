import { describe, expect, test } from 'vitest';
import { content, expectSameFuture, monsterAt, SHEATHED, scenario, seconds } from '../../../../tools/testing/index.ts';
import { parseRoomTemplate } from '../../../content/roomTemplate.ts';
import { px } from '../../../rules/units.ts';
import { checkTemplate } from '../../place/dungeon/reachability.ts';
import { watersOf } from '../../queries/index.ts';

const ROOM = `kind: start
region: practice

#^^^^###################################
#......................................#
#......................................#
#====..................................#
#......................................#
#......................................#
#====..................................#
#.......................TTTTTTTTTTTTT..#
<......................................>
<====..................................>
<......................................>
<.....@................................>
#....###~~~~~~~~~~~~~~##################
#....###..............##################
#====###..........===.##################
#....###..............##################
#vvvv###################################`;

const { tide } = content.rules.devices;
const { runSpeed, jumpHeight } = content.rules.movement;
const [HIGH_Y, BED_Y, LANE_Y] = [px(12), px(16), px(7)];
const HIGH_TIDE = { clockMs: 0.42 * tide.periodMs };
const TUNING = { ...SHEATHED, 'rooms/practice-pool.txt': ROOM };
const at = (column, row, more = {}) =>
  scenario('devices', { rooms: ['practice-pool'], at: { column, row }, ...more }, TUNING);

describe('the tide', () => {
  test('lifts a hero who stands still to its line, and sets him down again', () => {
    const game = at(12, 15);
    game.wait(50);
    const feet = game.watch(tide.periodMs, () => ({ ...game.body }));
    expect([Math.min(...feet.map(({ y }) => y)), game.body.y]).toEqual([HIGH_Y, BED_Y]);
    expect(feet.every(({ grounded }) => grounded)).toBe(true);
    expect(game.events('tideTurned').map(({ rising }) => rising)).toEqual([true, false]);
  });

  test('leaves the hero on a platform that it uncovers', () => {
    const game = at(19, 11, HIGH_TIDE);
    game.wait(tide.periodMs * 0.55);
    expect(game.body.y).toBe(px(14));
  });

  test('is run on at full speed', () => {
    const game = at(9, 11, HIGH_TIDE);
    const { x } = game.body;
    game.hold('right', seconds(1));
    expect([game.body.y, game.body.x - x > px(0.9 * runSpeed)]).toEqual([HIGH_Y, true]);
  });

  test('throws a diver higher than a jump, and then bears him', () => {
    const game = at(12, 11, HIGH_TIDE);
    game.hold('down', 500);
    expect(game.body.y).toBe(BED_Y);
    expect(Math.min(...game.watch(1100, () => game.body.y))).toBeLessThan(HIGH_Y - px(jumpHeight));
    expect([game.body.y, game.events('heroSplashed').length > 0]).toEqual([HIGH_Y, true]);
  });

  test('is air to a monster', () => {
    const game = at(12, 11, { ...HIGH_TIDE, monsters: [monsterAt('orc', 14)] });
    game.wait(seconds(1));
    expect(game.place.monsters[0].body.y).toBe(BED_Y);
  });

  test('goes on as it would have after a restore', () => {
    const game = at(12, 15);
    game.wait(seconds(3));
    expectSameFuture(game, (game) => {
      game.hold('down', 400);
      game.wait(seconds(2));
    });
  });

  test('must be walled in', () => {
    const leaky = ROOM.replace('#====###.', '#====##..');
    expect(() => parseRoomTemplate('pool.txt', 'pool', leaky)).toThrow(/line 16, column 9.*must end at a wall/);
  });
});

describe('a turtle', () => {
  function aboard() {
    const game = at(30, 11);
    const waters = watersOf(game.sim);
    Object.assign(game.body, { x: waters.turtleX(waters.lanes[0]), y: LANE_Y - 1 });
    game.wait(100);
    return game;
  }

  test('carries a rider from end to end of its lane', () => {
    const game = aboard();
    const feet = game.watch(seconds(6), () => ({ ...game.body }));
    const across = feet.map(({ x }) => x);
    expect(Math.max(...across) - Math.min(...across)).toBeCloseTo(px(10), 0);
    expect(new Set(feet.map(({ y }) => y))).toEqual(new Set([LANE_Y]));
  });

  test('is dropped through like a platform', () => {
    const game = aboard();
    game.hold('down', 30);
    game.wait(seconds(1));
    expect(game.body.y).toBe(HIGH_Y);
  });

  test('may not lead to a floor that monsters cannot reach', () => {
    const horde = ROOM.replace('start', 'horde').replace('@', '.');
    const lines = horde.split('\n');
    lines[6] = '#====.............................###..#';
    const faults = checkTemplate(content, parseRoomTemplate('pool.txt', 'pool', lines.join('\n')));
    expect(faults).toEqual([expect.stringContaining('monsters cannot follow')]);
  });
});
