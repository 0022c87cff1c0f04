import { describe, expect, test } from 'vitest';
import { expectSameFuture, SHEATHED, STURDY, scenario, seconds } from '../../../../tools/testing/index.ts';
import { px, ticks } from '../../../rules/units.ts';
import { bossExposure, bossInFight, hazardZones } from '../../queries/index.ts';
import { setAlight } from '../combat/statuses.ts';

const timing = { windupMs: 700, recoverMs: 500, range: 30 };
const column = { kind: 'erupt', ...timing, look: 'slime_glob', zonePx: { w: 40, h: 80 }, warnMs: 500, lastsMs: 200 };
const ATTACKS = {
  drip: { ...column, layout: 'follows' },
  comb: { ...column, layout: 'comb', gapPx: 120, count: 2, everyMs: 1000 },
  file: { kind: 'parade', ...timing, look: 'axe', speed: 10, sizePx: { w: 20, h: 20 }, raisedPx: [60] },
  step: { kind: 'blink', ...timing, pastPx: 50, goneMs: 400, zonePx: { w: 160, h: 80 } },
};

function facing(stance, attack = 'royal_leap') {
  const tuning = {
    ...SHEATHED,
    'bosses.json': { king_slime: stance },
    'attacks.json': ATTACKS,
    'monsters.json': { king_slime: { attack, attackCooldown: 600_000 } },
  };
  const game = scenario('boss', { cards: {}, echo: [], ...STURDY }, tuning);
  game.next('bossAppeared');
  const boss = bossInFight(game.sim);
  game.until(() => boss.risingTicks === 0);
  return [game, boss];
}

function lossTo(game, boss, damage) {
  const before = boss.health;
  game.wound(boss, damage);
  return before - boss.health;
}

const phase = (atMost, rest) => ({
  when: [{ fact: 'healthPercent', atMost }],
  attacks: ['royal_leap'],
  cooldownMs: 600_000,
  ...rest,
});

describe('a stance', () => {
  test('multiplies hits by the first of its states that holds', () => {
    const takes = [
      { while: 'heroAirborne', times: 2 },
      { while: 'always', times: 0.5 },
    ];
    const [game, boss] = facing({ takes });
    expect(lossTo(game, boss, 10)).toBe(5);
    game.hold('jump', 100);
    expect([bossExposure(game.sim, boss), lossTo(game, boss, 10)]).toEqual([2, 20]);
  });

  test('knows a hero who is near, and a boss that stands open', () => {
    const takes = [
      { while: 'recovering', times: 3 },
      { while: 'heroNear', times: 2 },
    ];
    const [game, boss] = facing({ takes }, 'drip');
    expect(bossExposure(game.sim, boss)).toBe(1);
    game.standAt({ x: boss.body.x - px(2), y: boss.body.y });
    expect(bossExposure(game.sim, boss)).toBe(2);
    game.until(() => boss.attack?.phase === 'recover');
    expect(bossExposure(game.sim, boss)).toBe(3);
  });

  test('knows a boss that burns, and a new echo', () => {
    const takes = [
      { while: 'burning', times: 3 },
      { while: 'echoNew', times: 2 },
    ];
    const [game, boss] = facing({ takes }, 'file');
    game.run.echo.ageTicks = ticks(game.sim.content.rules.monsters.bossNewEchoMs) - 1;
    expect(bossExposure(game.sim, boss)).toBe(2);
    game.run.echo.ageTicks += 1;
    expect(bossExposure(game.sim, boss)).toBe(1);
    setAlight(game.sim.content, boss, 'weapon');
    expect(bossExposure(game.sim, boss)).toBe(3);
  });

  test("lets a phase's minions shield it until they are dead", () => {
    const phases = [phase(99, { summons: ['slime', 'slime'], takes: [{ while: 'escorted', times: 0.5 }] })];
    const [game, boss] = facing({ phases });
    expect(lossTo(game, boss, 20)).toBe(20);
    game.wait(seconds(2));
    const minions = game.place.monsters.filter((monster) => monster !== boss);
    expect([minions.length, lossTo(game, boss, 20)]).toEqual([2, 10]);
    for (const minion of minions) game.wound(minion, minion.health);
    expect(lossTo(game, boss, 20)).toBe(20);
  });

  test('mends only while it is left alone, and never past whole', () => {
    const [game, boss] = facing({ mends: { afterMs: 2000, perSecond: 4 } }, 'file');
    game.wound(boss, 10);
    game.wait(1900);
    expect(boss.maxHealth - boss.health).toBe(10);
    game.wait(1200);
    expect(boss.maxHealth - boss.health).toBe(2);
    game.wait(seconds(3));
    expect(boss.health).toBe(boss.maxHealth);
  });

  test('brings weather that warns before it hurts, and that the next phase ends', () => {
    const [game, boss] = facing({ weather: { attack: 'drip', everyMs: 2000 }, phases: [phase(50)] }, 'file');
    game.until(() => game.place.hazards.some(({ motion }) => motion.kind === 'brewing'));
    const [{ from }] = hazardZones(game.sim, game.place.hazards.at(-1));
    expect(from).toBeGreaterThanOrEqual(49);
    expectSameFuture(game, (game) => game.wait(seconds(3)));
    game.wound(boss, boss.maxHealth / 2);
    game.wait(seconds(1));
    game.log.length = 0;
    game.wait(seconds(5));
    expect(game.events('columnErupted')).toEqual([]);
  });

  test.each([
    [{ weather: { attack: 'royal_leap', everyMs: 900 } }, 'king_slime.weather.attack: it would come without warning'],
    [{ behavior: 'shy' }, 'king_slime.behavior: there is no'],
    [{ phases: [phase(50, { summons: ['gnat'] })] }, 'king_slime.phases[0].summons: there is no monster "gnat"'],
  ])('is refused with %j', (stance, message) => {
    expect(() => facing(stance)).toThrow(message);
  });
});

describe('a boss with sizes', () => {
  const sizes = [
    { while: 'watched', times: 1.5 },
    { while: 'always', times: 0.5 },
  ];
  const LOOMING = { sizes, growthPerSecond: 0.5, weather: { attack: 'drip', everyMs: 200, while: 'fullGrown' } };
  const shareOf = (game, { kind, size }) => size.h / game.sim.content.monsters.get(kind).height;

  test('enters at its least, grows while it is faced and shrinks when it is not', () => {
    const [game, boss] = facing(LOOMING, 'file');
    const shape = boss.size.w / boss.size.h;
    expect(shareOf(game, boss)).toBeCloseTo(0.5, 1);
    game.hold('right', 20);
    game.wait(980);
    expect(shareOf(game, boss)).toBeCloseTo(1, 1);
    expectSameFuture(game, (game) => game.wait(1200));
    expect(shareOf(game, boss)).toBe(1.5);
    expect(boss.size.w / boss.size.h).toBeCloseTo(shape);
    game.hold('left', 20);
    game.wait(980);
    expect(shareOf(game, boss)).toBeCloseTo(1, 1);
  });

  test('brings its weather only once it is full grown', () => {
    const [game, boss] = facing(LOOMING, 'file');
    game.hold('right', 20);
    game.until(() => game.place.hazards.some(({ motion }) => motion.kind === 'brewing'));
    expect(shareOf(game, boss)).toBe(1.5);
  });

  test('duels at its size in the sheet', () => {
    const [game, boss] = facing(LOOMING, 'file');
    game.wound(boss, boss.health);
    game.next('bossBroken');
    expect(shareOf(game, boss)).toBe(1);
  });
});

describe('the attacks that take in the room', () => {
  test("a comb's second row stands in the gaps of its first, and both reach the walls", () => {
    const [game] = facing({}, 'comb');
    game.wait(seconds(3));
    const xs = game.events('columnErupted').map(({ x }) => x);
    const sorted = xs.toSorted((a, b) => a - b);
    expect(new Set(sorted.slice(1).map((x, index) => Math.round(x - sorted[index])))).toEqual(new Set([80]));
    expect(sorted.at(-1) - sorted[0]).toBeGreaterThan(px(24));
  });

  test('a raised parade comes from the farther wall and passes over a hero who stays down', () => {
    const [game] = facing({}, 'file');
    game.until(() => game.place.hazards.length > 0);
    expect(game.place.hazards[0].x - game.body.x).toBeGreaterThan(px(14));
    expect(game.next('hazardBroken', seconds(5)).x).toBeLessThan(game.body.x);
    expect(game.events('attackRolled')).toEqual([]);
  });

  test('a blink comes out behind the hero, and is dodged by running toward where it was', () => {
    const [game, boss] = facing({}, 'step');
    game.until(() => boss.attack);
    const stood = game.body.x;
    game.wait(100);
    game.hold('right', 1300);
    expect([boss.body.x, boss.facing]).toEqual([stood - 50, 1]);
    expect(game.events('attackDodged')).toMatchObject([{ attack: 'step' }]);
  });
});
