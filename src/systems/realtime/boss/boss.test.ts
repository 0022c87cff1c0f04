import { describe, expect, test } from 'vitest';
import {
  content,
  expectSameFuture,
  NO_OFFERS,
  SHEATHED,
  STURDY,
  scenario,
  seconds,
} from '../../../../tools/testing/index.ts';
import { actNumbered } from '../../../content/index.ts';
import { centreOf, distance } from '../../../rules/geometry.ts';
import { px } from '../../../rules/units.ts';
import { statsOf } from '../../index.ts';
import { bossInFight } from '../../queries/index.ts';

const { rules } = content;
const patternsUsed = (game, boss) =>
  new Set(game.events('monsterStruck').flatMap(({ id, attack }) => (id === boss.id ? attack : [])));

function facing(overrides, tuning = SHEATHED) {
  const game = scenario('boss', { cards: {}, ...STURDY, ...overrides }, tuning);
  game.next('bossAppeared');
  const boss = bossInFight(game.sim);
  game.until(() => boss.risingTicks === 0);
  return [game, boss];
}

function beaten(overrides) {
  const [game, boss] = facing({ quarters: 4, spirit: undefined, ...overrides });
  game.wound(boss, boss.health);
  game.banish();
  return game;
}

/** Keeps at sword's length from the boss, first on one side and then on the other. */
function spar(game, ms) {
  for (let spent = 0; spent < ms; spent += 100) {
    const side = Math.floor(spent / seconds(7)) % 2 ? 1 : -1;
    const gap = bossInFight(game.sim).body.x + side * px(2.5) - game.body.x;
    game.send({ type: 'move', direction: Math.abs(gap) > px(1) ? Math.sign(gap) : 0 });
    game.wait(100);
  }
}

describe.each([
  [1, 'king_slime'],
  [2, 'orc_warlord'],
  [3, 'ogre_warlord'],
])('the boss of act %i, %s,', (act, kind) => {
  const {
    phases: [enraged],
    extraPattern,
  } = content.bosses.get(kind);

  test('makes an entrance behind bars, harmless and out of reach', () => {
    const game = scenario('boss', { act });
    expect(game.next('bossAppeared').monster).toBe(kind);
    expect(game.place.barriers).toMatchObject([{ look: 'bars' }]);
    game.hold('right', rules.monsters.bossEntranceMs - 20);
    expect([...game.events('windupStarted'), ...game.events('monsterHurt')]).toEqual([]);
    game.next('windupStarted', seconds(5));
  });

  test('uses at least three patterns under a fixed camera, then new ones from half health', () => {
    const [game, boss] = facing({ act });
    spar(game, seconds(50));
    const first = patternsUsed(game, boss);
    expect(first).toEqual(new Set(content.monsters.get(kind).attacks));
    expect(first.size).toBeGreaterThanOrEqual(3);
    expect(distance(game.place.camera, centreOf(game.place.map.rooms[1].bounds))).toBeLessThan(0.01);

    game.until(() => !boss.attack);
    boss.health = Math.floor(boss.maxHealth / 2) + 1;
    game.wait(10);
    expect(game.events('bossEnraged')).toEqual([]);
    game.wound(boss, 1);
    game.next('bossEnraged', 10);
    game.until(() => !boss.attack);
    game.log.length = 0;
    spar(game, seconds(50));
    expect(patternsUsed(game, boss)).toEqual(new Set(enraged.attacks));
    expect(enraged.attacks.filter((pattern) => !first.has(pattern))).not.toEqual([]);
    expect(game.events('bossEnraged')).toEqual([]);
  });

  test.each([
    [2, false],
    [3, true],
  ])('on Night %i has its extra pattern: %s', (night, hasIt) => {
    const [game, boss] = facing({ act, night });
    spar(game, seconds(50));
    expect(patternsUsed(game, boss).has(extraPattern)).toBe(hasIt);
  });

  test('is never staggered or pushed', () => {
    const [game, boss] = facing({ act });
    game.next('windupStarted');
    game.wound(boss, 10);
    expect(boss).toMatchObject({ state: 'attack', knockback: 0, health: boss.maxHealth - 10 });
    game.next('monsterStruck', seconds(2));
  });

  test('leaves a spirit to duel when its body breaks, and no minion or shot', () => {
    const [game, boss] = facing({ act, night: 3 });
    game.wound(boss, Math.ceil(boss.maxHealth / 2));
    game.until(() => game.place.monsters.length > 1 && game.place.hazards.length > 0);
    game.wound(boss, boss.health);
    expect(game.next('duelStarted', 10)).toMatchObject({ kind: 'boss', monsters: [boss.id] });
    game.next('turnStarted');
    const scale = (1 + 0.6 * (act - 1)) * rules.duel.nodes.boss.multiplier;
    expect(game.duel.enemies[0].hp).toBe(Math.round(content.enemies.get(kind).maxHp * scale));
    expect(game.place.monsters.filter(({ state }) => state !== 'dead')).toEqual([boss]);
    expect([game.place.hazards, game.place.barriers.length, boss.body.y]).toEqual([[], 1, game.body.y]);
  });

  test('gives a heart, full health, a chest and the way home, and the way down if there is one', () => {
    const game = beaten({ act, quarters: 1, spirit: 1 });
    expect(game.run).toMatchObject({ quarters: 8, maxQuarters: 8, bossesBeaten: act });
    expect(game.hero.spirit).toBe(statsOf(content, game.hero).maxSpirit);
    expect(game.place).toMatchObject({ barriers: [], encounter: null, boxes: [{ look: 'chest', opened: false }] });
    expect(game.place.fixtures.map(({ kind }) => kind)).toEqual(act < 3 ? ['exit', 'stair'] : ['exit']);
    game.wait(seconds(1));
    expect(game.events('bossAppeared')).toHaveLength(1);
  });

  test.each([
    ['before', 30_000, 100],
    ['after', 0, 0],
  ])("pays its bonus only before the act's time limit: %s", (_, leftMs, bonus) => {
    const game = beaten({ act, credits: 400, clockMs: actNumbered(content, act).timeLimitMs - leftMs });
    expect(game.events('bossBeaten')).toMatchObject([{ act, bonus }]);
    expect(game.run.credits).toBe(400 + bonus);
  });

  test('lets a hero rise by the phoenix and fight on, against the health it had left', () => {
    const hero = { bag: [{ item: 'phoenix_talisman' }] };
    const [game, boss] = facing({ act, quarters: 1, hero });
    game.wound(boss, 7);
    game.until(() => game.screen === 'revive');
    const { health } = boss;
    expect(game.send({ type: 'useItem', index: 0 })).toBeNull();
    expect([game.screen, boss.health, boss.attack, game.place.hazards]).toEqual(['play', health, null, []]);
    expect(game.place.barriers).toHaveLength(1);
    expect(game.next('windupStarted', seconds(10)).id).toBe(boss.id);
  });

  test('is the same fight after a restore in mid-attack', () => {
    const [game, boss] = facing({ act, cards: { paper_talisman: 3 } }, {});
    game.wound(boss, Math.ceil(boss.maxHealth / 2));
    game.next('monsterStruck');
    game.wait(100);
    expectSameFuture(game, (game) => spar(game, seconds(10)));
  });
});

test("the phoenix in a boss's duel lets the duel go on", () => {
  const [game, boss] = facing({ hero: { bag: [{ item: 'phoenix_talisman' }] } });
  game.hero.spirit = 1;
  game.wound(boss, boss.health);
  game.next('turnStarted');
  game.send({ type: 'endTurn' });
  game.until(() => game.screen === 'revive');
  game.send({ type: 'useItem', index: 0 });
  expect(game.screen).toBe('duel');
  game.banish();
  expect(game.events('bossBeaten')).toHaveLength(1);
});

test('arrows shot at a boss come back', () => {
  const { hero } = content.scenarios.get('bow');
  const game = scenario('boss', { hero, ...STURDY });
  const bag = structuredClone(game.hero.bag);
  game.next('arrowShot');
  expect(game.hero.bag).not.toEqual(bag);
  const boss = bossInFight(game.sim);
  game.wound(boss, boss.health);
  game.banish();
  expect(game.hero.bag).toEqual(bag);
});

test("a boss's fall opens the exit", () => {
  const game = beaten({ rooms: ['practice-horde', 'practice-boss'] });
  expect(game.events('exitOpened')).toMatchObject([{ reason: 'boss' }]);
});

test('the seal on its door holds the hero out', () => {
  const rooms = ['practice-horde', 'practice-hall', 'practice-boss'];
  const game = scenario('hall', { rooms, at: { room: 1, column: 42, row: 15 } }, NO_OFFERS);
  game.hold('right', seconds(2));
  expect([game.place.roomId, game.body.vx, game.events('bossAppeared')]).toEqual([null, 0, []]);
  expect(game.place.map.rooms[2].bounds.x - game.body.x).toBeLessThan(px(1));
});

describe('a boss in data', () => {
  const changed = (king_slime) => ({ ...SHEATHED, 'bosses.json': { king_slime } });
  const below = (atMost) => ({ fact: 'healthPercent', atMost });
  const phase = (attack, ...when) => ({ when, attacks: [attack], cooldownMs: 1500 });
  const phases = [
    phase('royal_spit', below(70)),
    phase('royal_roll', below(50), { fact: 'night', atLeast: 2 }),
    phase('royal_ripple', below(30)),
  ];

  function patternsAt(game, boss, healthShare) {
    boss.health = Math.floor(boss.maxHealth * healthShare);
    game.wait(30);
    game.until(() => !boss.attack);
    game.log.length = 0;
    spar(game, seconds(8));
    return [...patternsUsed(game, boss)];
  }

  test.each([
    [1, 'royal_spit'],
    [2, 'royal_roll'],
  ])('goes through the phases that hold on Night %i, and never back', (night, second) => {
    const [game, boss] = facing({ night }, changed({ phases }));
    const used = [0.7, 0.5, 0.3, 1].map((share) => patternsAt(game, boss, share));
    expect(used).toEqual([['royal_spit'], [second], ['royal_ripple'], ['royal_ripple']]);
  });

  test('has only the traits that it is given, and still leaves a spirit', () => {
    const [game, boss] = facing({}, changed({ traits: [] }));
    game.next('windupStarted');
    game.wound(boss, 10);
    expect(boss).toMatchObject({ state: 'hit', attack: null });
    game.wound(boss, boss.health);
    game.next('bossBroken', 10);
  });

  test.each([
    [{ phases: [phase('royal_nap', below(50))] }, 'king_slime.phases[0].attacks: there is no attack "royal_nap"'],
    [{ phases: [phase('royal_spit', { fact: 'round', atLeast: 2 })] }, 'only these facts are known here'],
    [{ traits: ['flying'] }, 'king_slime.traits[0]'],
  ])('is refused with %j', (boss, message) => {
    expect(() => facing({}, changed(boss))).toThrow(message);
  });
});
