import { describe, expect, test } from 'vitest';
import { content, expectSameFuture, monsterAt, SHEATHED, scenario, seconds } from '../../../../tools/testing/index.ts';
import { distance } from '../../../rules/geometry.ts';
import { px } from '../../../rules/units.ts';
import { logsOf } from '../../queries/index.ts';

const { crumble, log } = content.rules.devices;
const [LEDGE_Y, FLOOR_Y, UPDRAFT_TOP_Y] = [px(13), px(16), px(9)];
const at = (column, row, overrides = {}) => scenario('devices', { at: { column, row }, ...overrides }, SHEATHED);

describe('a crumbling ledge', () => {
  test('cracks underfoot, falls whole a moment later, and comes back', () => {
    const game = at(14, 12);
    const { t } = game.next('ledgeCracked');
    expect(game.next('ledgeFell').t - t).toBeCloseTo(crumble.holdsMs, -2);
    expect([game.body.y, game.place.ledges]).toMatchObject([LEDGE_Y, [{ column: 13, length: 4, fallen: true }]]);
    game.wait(500);
    game.hold('jump', 900);
    expect(game.body.y).toBe(FLOOR_Y);
    game.wait(crumble.goneMs);
    game.hold('jump', 700);
    expect([game.body.y, game.events('ledgeCracked').length]).toEqual([LEDGE_Y, 2]);
  });

  test('is left whole by a hero who only passes under it', () => {
    const game = at(11, 15);
    game.hold('right', seconds(1));
    expect(game.place.ledges).toEqual([]);
  });

  test.each(['ledgeCracked', 'ledgeFell'])('goes on as it would have after a restore just after %s', (moment) => {
    const game = at(14, 12);
    game.next(moment);
    expectSameFuture(game, (game) => {
      for (let jump = 0; jump < 4; jump++) {
        game.wait(seconds(1));
        game.hold('jump', 500);
      }
    });
  });
});

describe('an updraft', () => {
  test('lifts the hero past its top, and holding down sinks through it', () => {
    const game = at(23, 15);
    game.hold('right', 150);
    expect(Math.min(...game.watch(seconds(2), () => game.body.y))).toBeLessThan(UPDRAFT_TOP_Y);
    game.hold('down', seconds(1.5));
    expect(game.body.y).toBe(FLOOR_Y);
  });

  test('is air to a monster', () => {
    const game = at(30, 15, { monsters: [monsterAt('orc', 21)] });
    const [{ body }] = game.place.monsters;
    expect(new Set(game.watch(seconds(3), () => body.y))).toEqual(new Set([FLOOR_Y]));
    expect(body.x).toBeGreaterThan(px(26));
  });
});

describe('a swinging log', () => {
  test('swings both ways on its rope, and repeats', () => {
    const game = at(14, 15);
    const swing = () => game.watch(log.periodMs, () => logsOf(game.sim)[0]);
    const [first, second] = [swing(), swing()];
    for (const [tick, { pivot, log: middle }] of first.entries()) {
      expect(distance(pivot, middle)).toBeCloseTo(px(log.rope), -0.5);
      expect(distance(middle, second[tick].log)).toBeLessThan(0.01);
    }
    const offsets = first.map(({ pivot, log }) => log.x - pivot.x);
    expect([Math.min(...offsets) < -px(2), Math.max(...offsets) > px(2)]).toEqual([true, true]);
  });

  test('costs a hero in its way one blow a pass, with no roll', () => {
    const game = at(35, 12, { quarters: 20 });
    game.next('heroHurt');
    game.wait(log.periodMs - 200);
    expect(game.events('heroHurt').map(({ quarters }) => quarters)).toEqual([log.quarters, log.quarters]);
    expect(game.events('attackRolled')).toEqual([]);
  });

  test('passes over a hero on the floor below', () => {
    const game = at(35, 15);
    game.wait(log.periodMs);
    expect(game.events('heroHurt')).toEqual([]);
  });
});
