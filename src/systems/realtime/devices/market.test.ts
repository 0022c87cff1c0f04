import { describe, expect, test } from 'vitest';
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
#..====..............................:.....#
#....................................:.....#
#....................................:.....#
#..====..............................:.....#
#....................................:.....#
<....................................:.....>
<..====..LLLL..llll..RRRR--------...RRR....>
<..........................................>
<.............@............................>
###vvvv#####################################`;
const { litMs, darkMs, damage } = content.rules.devices.lantern;
const [LEDGE_Y, FLOOR_Y] = [px(13), px(16)];
const tuning = { ...SHEATHED, ...DUMMIES, 'rooms/practice-devices.txt': ROOM };
const at = (column, row, overrides = {}) => scenario('devices', { at: { column, row }, ...overrides }, tuning);

describe('a lantern ledge', () => {
  test('holds while it is lit, lets go in the dark, and holds again', () => {
    const game = at(10, 12);
    game.wait(litMs - 100);
    expect(game.body.y).toBe(LEDGE_Y);
    game.wait(600);
    expect(game.body.y).toBe(FLOOR_Y);
    game.wait(darkMs);
    game.hold('jump', 700);
    expect(game.body.y).toBe(LEDGE_Y);
  });

  test('is never dark at once with one of the other kind', () => {
    const game = at(14, 15);
    const dark = game.watch(2 * (litMs + darkMs), () => game.place.ledges.map(({ column }) => column).join());
    expect(new Set(dark)).toEqual(new Set(['', '9', '15']));
  });

  test('scorches only the monsters under it as it is kindled', () => {
    const game = at(4, 15, { monsters: [monsterAt('orc', 16), monsterAt('orc', 24)] });
    game.next('lanternLit');
    expect(game.place.monsters.map(({ health }) => 999 - health)).toEqual([damage, 0]);
  });

  test('goes on as it would have after a restore in the dark', () => {
    const game = at(16, 12);
    game.next('lanternDied');
    expectSameFuture(game, (game) => {
      game.wait(darkMs);
      game.hold('jump', 700);
    });
  });
});

describe('a moving roof', () => {
  test('carries a hero who stands still to the end of its cord and back', () => {
    const game = at(22, 12);
    const from = game.body.x;
    const ride = game.watch(5000, () => ({ ...game.body }));
    expect(new Set(ride.map(({ y }) => y))).toEqual(new Set([LEDGE_Y]));
    expect(Math.max(...ride.map(({ x }) => x)) - from).toBeCloseTo(px(8), 0);
    expect(game.events('heroLanded')).toEqual([]);
  });

  test('hoists its rider and lets them down without losing them', () => {
    const game = at(37, 12);
    const ride = game.watch(4500, () => ({ ...game.body }));
    expect(ride.every(({ grounded }) => grounded)).toBe(true);
    expect(Math.min(...ride.map(({ y }) => y))).toBeCloseTo(px(7), 0);
  });

  test.each([22, 37])('in column %i can be jumped from and dropped through', (column) => {
    const game = at(column, 12);
    game.hold('jump', 100);
    expect(game.events('heroJumped')).toMatchObject([{ air: false }]);
    const dropper = at(column, 12);
    dropper.wait(900);
    dropper.hold('down', 20);
    dropper.wait(900);
    expect(dropper.body.y).toBe(FLOOR_Y);
  });

  test.each([
    ['RRRR--------', 'RRRR........', 'line 17, column 22: a roof needs either "-"'],
    ['#..====..............................:', '#..====.............................#:', 'a roof needs 2 rows clear'],
  ])('is refused when %s is drawn as %s', (before, after, message) => {
    expect(() => parseRoomTemplate('room', 'room', ROOM.replace(before, after))).toThrow(message);
  });
});

test('a monster can tell whether the hero faces it', () => {
  const shy = { do: [{ when: [{ is: 'facedByHero' }], do: 'chase' }, { do: 'hold' }] };
  const moved = (side) => {
    const monsters = [monsterAt('orc', 30)];
    const game = scenario('devices', { monsters }, { ...tuning, 'behaviors.json': { brave: shy } });
    const [{ body }] = game.place.monsters;
    game.hold(side, 300);
    const from = body.x;
    game.hold(side, 500);
    return body.x !== from;
  };
  expect([moved('left'), moved('right')]).toEqual([false, true]);
});
