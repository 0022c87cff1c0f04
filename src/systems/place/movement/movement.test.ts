import { describe, expect, test } from 'vitest';
import { content, scenario, seconds } from '../../../../tools/testing/index.ts';
import { px } from '../../../rules/units.ts';

const rules = content.rules.movement;
const NO_AIR_JUMP = { 'rules/movement.json': { airJumps: 0 } };
const course = (column, row, tuning) => scenario('movement', { at: { column, row } }, tuning);
const jumps = (game) => game.events('heroJumped').map(({ air }) => (air ? 'air' : 'ground'));

/** In tiles, from where the hero is now. */
function riseOf(game) {
  const from = game.body.y;
  return (from - Math.min(...game.watch(seconds(1), () => game.body.y))) / px(1);
}

describe('running', () => {
  test('top speed comes at the end of the run-up, and stopping takes as long', () => {
    const game = scenario('hall');
    game.press('right');
    const speeds = game.watch(rules.runUpMs, () => game.body.vx);
    expect(speeds.at(-2)).toBeLessThan(px(rules.runSpeed) - 1);
    expect(speeds.at(-1)).toBeCloseTo(px(rules.runSpeed));
    game.release('right');
    game.wait(rules.runUpMs);
    expect(game.body.vx).toBeCloseTo(0);
  });

  test('half a stick is half speed, and no stick is faster than a key', () => {
    const speeds = [-0.5, 9].map((direction) => {
      const game = scenario('hall');
      game.send({ type: 'move', direction });
      game.wait(seconds(0.5));
      return game.body.vx;
    });
    expect(speeds).toEqual([-px(rules.runSpeed) / 2, px(rules.runSpeed)]);
  });

  test('steering is weaker in the air', () => {
    const [onFoot, inAir] = [scenario('hall'), scenario('hall')];
    inAir.hold('jump', 100);
    for (const game of [onFoot, inAir]) game.hold('right', 30);
    expect(inAir.body.vx / onFoot.body.vx).toBeCloseTo(rules.airControl);
  });

  test('a wall stops the hero flush against it', () => {
    const game = course(25, 15);
    game.hold('right', seconds(1));
    expect(game.body).toMatchObject({ x: px(28) - rules.bodyPx.w / 2, vx: 0 });
  });
});

describe('jumping', () => {
  test('a held jump rises its full height', () => {
    const game = scenario('hall');
    game.press('jump');
    expect(riseOf(game)).toBeCloseTo(rules.jumpHeight, 1);
    expect(jumps(game)).toEqual(['ground']);
  });

  test('a press shorter than a tick is not lost, and rises the height of a tap', () => {
    const game = scenario('hall');
    game.hold('jump');
    expect(riseOf(game)).toBeCloseTo(rules.tapHeight, 1);
  });

  test('holding longer never jumps lower', () => {
    const peaks = [0, 50, 100, 150, 200, 250].map((ms) => {
      const game = scenario('hall');
      game.hold('jump', ms);
      game.until(() => game.events('heroJumped').length > 0 && game.body.vy >= 0);
      return Math.round(-game.body.y);
    });
    expect(peaks).toEqual(peaks.toSorted((a, b) => a - b));
  });

  test('the air jump adds its own height, once', () => {
    const game = scenario('hall');
    game.press('jump');
    game.wait(10);
    game.until(() => game.body.vy >= 0);
    const apex = game.body.y;
    game.press('jump');
    game.wait(10);
    game.until(() => game.body.vy >= 0);
    expect((apex - game.body.y) / px(1)).toBeCloseTo(rules.airJumpHeight, 1);
    game.hold('jump');
    game.next('heroLanded');
    expect(jumps(game)).toEqual(['ground', 'air']);
  });

  test.each([
    ['within', 0, 'ground'],
    ['after', 10, 'air'],
  ])('a press %s coyote time', (_, lateMs, kind) => {
    const game = course(6, 3);
    game.press('right');
    game.until(() => !game.body.grounded);
    game.wait(rules.coyoteMs - 10 + lateMs);
    game.hold('jump', 10);
    expect(jumps(game)).toEqual([kind]);
  });

  function pressedBeforeLanding(earlyMs, tuning) {
    const game = scenario('hall', {}, tuning);
    game.hold('jump', 300);
    const rehearsal = game.restored();
    game.wait(rehearsal.until(() => rehearsal.body.grounded) - earlyMs);
    game.hold('jump', 300);
    return jumps(game).slice(1);
  }

  test('a press just before landing is kept for the landing, and an earlier one is not', () => {
    expect(pressedBeforeLanding(rules.bufferMs, NO_AIR_JUMP)).toEqual(['ground']);
    expect(pressedBeforeLanding(rules.bufferMs + 10, NO_AIR_JUMP)).toEqual([]);
  });

  test('a press a moment before landing does not waste the air jump', () => {
    expect(pressedBeforeLanding(40)).toEqual(['ground']);
    expect(pressedBeforeLanding(rules.bufferMs)).toEqual(['air']);
  });

  test('a fall is capped', () => {
    const game = course(20, 2);
    expect(Math.max(...game.watch(seconds(1), () => game.body.vy))).toBe(px(rules.maxFallSpeed));
  });
});

describe('corners', () => {
  function clipping(overlapPx) {
    const game = course(20, 15);
    game.body.x = px(21) - rules.bodyPx.w / 2 + overlapPx;
    game.press('jump');
    return riseOf(game);
  }

  test('a head that clips a corner slides round it, and one further under is stopped', () => {
    expect(clipping(rules.cornerCorrectionPx)).toBeCloseTo(rules.jumpHeight, 1);
    expect(clipping(rules.cornerCorrectionPx + 1)).toBe(3 - rules.bodyPx.h / px(1));
  });

  test.each([
    [0, 14],
    [1, 16],
  ])('feet that miss a ledge by the allowance and %i px end on row %i', (morePx, row) => {
    const game = course(27, 13);
    const y = px(14) + rules.cornerCorrectionPx + morePx;
    Object.assign(game.body, { x: px(28) - rules.bodyPx.w / 2, y, grounded: false });
    game.hold('right', 300);
    expect(game.body.y).toBe(px(row));
  });
});

describe('one-way platforms', () => {
  test('are jumped through from below, and stood on', () => {
    const game = course(15, 15);
    game.press('jump');
    expect(game.next('heroLanded').y).toBe(px(13));
  });

  test('a flick down drops through one, and holding it through all, but never through stone', () => {
    const game = course(4, 3);
    game.hold('down');
    expect(game.next('heroLanded').y).toBe(px(7));
    game.press('down');
    expect(game.next('heroLanded').y).toBe(px(16));
  });
});

describe('spikes', () => {
  test('cost a quarter with no roll, and bounce the hero', () => {
    const game = course(36, 13);
    expect(game.next('heroHurt')).toMatchObject({ quarters: 1, left: 3 });
    expect(game.events('attackRolled')).toEqual([]);
    expect(game.body.vy).toBeLessThan(0);
  });

  test('can be walked away from for that one quarter', () => {
    const game = course(33, 15);
    game.hold('right', seconds(2));
    expect(game.run.quarters).toBe(3);
  });

  test('do not hurt an invulnerable hero', () => {
    const game = course(36, 14);
    game.place.avatar.invulnerable = { reason: 'hurt', ticksLeft: 60 };
    game.until(() => game.body.vy < 0);
    expect(game.run.quarters).toBe(4);
  });

  test('an air jump at the last moment clears them', () => {
    const game = course(36, 5);
    game.wait(10);
    game.until(() => game.body.y > px(15) + 4);
    game.hold('jump', 100);
    expect([jumps(game), game.run.quarters]).toEqual([['air'], 4]);
  });
});
