import { describe, expect, test } from 'vitest';
import { among, CALM, finishRing, ringForHand } from '../../../../tools/testing/bell.ts';
import {
  expectSameFuture,
  monsterAt,
  NO_OFFERS,
  SHEATHED,
  STURDY,
  scenario,
  seeds,
} from '../../../../tools/testing/index.ts';
import { SHIPPED, shipped } from '../../../../tools/testing/shipped.ts';
import { playCard } from '../../../../tools/testing/table.ts';
import { bodyAt } from '../../../entities/index.ts';
import { createRng, pick } from '../../../rules/rng.ts';
import { px } from '../../../rules/units.ts';
import { statsNow } from '../../home/hero/index.ts';
import { bellOf, bellOutlook, bossInFight, cardRefusal, isTimeStopped, turnStatsOf } from '../../queries/index.ts';

const RATS = (count) => Array(count).fill('kobold');
const living = (game, kind?) =>
  game.place.monsters.filter((monster) => monster.state !== 'dead' && monster.kind === (kind ?? monster.kind));
const calledOf = (game, kind) => game.duel.enemies.find(({ monster }) => monster === kind);
const bodies = ({ place }) => structuredClone([place.avatar.body, ...place.monsters.map(({ body }) => body)]);

/** In a sealed room, with the whole pack drawn up beside the hero. */
function inHorde(overrides = {}, tuning = CALM) {
  const game = scenario('horde-fight', { cards: {}, ...overrides }, tuning);
  game.next('packRisen');
  for (const [index, { body }] of living(game).entries())
    Object.assign(body, bodyAt(game.body), { x: game.body.x + 40 + index });
  return game;
}

describe('the pack', () => {
  test('all for whom a monster stood lose the share of health that it lost, and take its statuses', () => {
    const game = among(['goblin', 'goblin', 'slime'], {
      monsters: [16, 17, 30].map((column) => monsterAt('goblin', column, 100)),
    });
    living(game)[1].health = 50;
    ringForHand(game);
    Object.assign(game.duel.enemies[0], { hp: 12, maxHp: 20, statuses: { burn: 2 } });
    finishRing(game);
    expect(living(game).map(({ health }) => health)).toEqual([50, 25, 100]);
    expect(living(game).map(({ statuses }) => statuses.map(({ id }) => id))).toEqual([['burn'], ['burn'], []]);
    expect(game.events('bellAnswered')).toMatchObject([{ groups: [{ banished: false, share: 0.5 }] }]);
  });

  test.each([
    [2, 0],
    [3, 1],
    [7, 1],
  ])('a banished one takes all %i with it, with their drops and XP, for %i quarter hearts', (count, quarters) => {
    const game = ringForHand(among([...RATS(count), 'ogre'], { quarters: 1, relics: ['firecracker'] }));
    calledOf(game, 'kobold').hp = 1;
    playCard(game, 'strike', calledOf(game, 'kobold').id);
    expect(game.events('monsterDied')).toEqual([]);
    finishRing(game);
    expect(new Set(game.events('monsterDied').map(({ t }) => t)).size).toBe(1);
    expect([game.run.kills, game.events('xpGained').length]).toEqual([count, count]);
    expect(game.place.pickups.filter(({ kind }) => kind === 'ember')).toHaveLength(count);
    expect(game.run).toMatchObject({ quarters: 1 + quarters, bell: { charge: 0 }, gold: 0, reward: null });
    expect(game.run.counters).toEqual({});
  });

  test('banishing the last of a pack secures the room, with no steer to wait for', () => {
    const game = inHorde();
    game.slay(living(game).filter(({ kind }) => kind !== living(game)[0].kind));
    game.ring();
    game.banish();
    expect(game.next('roomSecured', 20).boxes).toBeGreaterThan(0);
  });

  test.each(['right', 'jump', 'down'])(
    'time stands still until %s, and no attack is left or begins for a second',
    (key) => {
      const game = scenario('horde-fight', { cards: {}, ...STURDY }, { ...SHEATHED, ...NO_OFFERS });
      game.run.bell.charge = 1;
      game.until(() => bellOf(game.sim).canRing && living(game).some(({ attack }) => attack));
      game.press('left');
      const [before, clock] = [bodies(game), game.run.clockTicks];
      finishRing(ringForHand(game));
      game.wait(3000);
      expect([bodies(game), game.run.clockTicks, game.screen]).toEqual([before, clock, 'play']);
      expect([game.place.hazards, living(game).filter(({ attack }) => attack)]).toEqual([[], []]);
      game.hold(key, 10);
      expect([isTimeStopped(game.sim), game.run.clockTicks]).toEqual([false, clock + 1]);
      expect(game.next('windupStarted').t - game.events('timeResumed')[0].t).toBeGreaterThanOrEqual(990);
    },
  );

  test.each(seeds(40))('the preview is what then happens to the whole pack: %s', (seed) => {
    const rng = createRng(seed, 'test');
    const some = (ids, count) => [...new Set(Array.from({ length: count }, () => pick(rng, ids)))];
    const cards = [...some(shipped.actives.ids(), 3), ...some(shipped.passives.ids(), 3)];
    const build = {
      cards: Object.fromEntries(cards.map((id) => [id, 2])),
      techniques: some(shipped.cards.ids(), 5),
      relics: some(shipped.relics.ids(), 5),
    };
    const game = scenario(
      'horde-fight',
      { seed, act: pick(rng, [1, 2, 3]), ...build, ...STURDY },
      { ...SHIPPED, ...NO_OFFERS },
    );
    game.until(() => {
      game.run.bell.charge = 1;
      return bellOf(game.sim).inReach.length >= 3 || game.events('roomSecured').length > 0;
    });
    ringForHand(game);
    // A relic gives the bell a second turn, and the pack feels the last.
    while (game.duel.phase === 'hero' && game.duel.round < turnStatsOf(game.sim).bellTurns) {
      game.send({ type: 'endTurn' });
      game.until(() => game.duel.phase !== 'enemies');
    }
    const playable = () => game.duel.hand.filter((card) => !cardRefusal(game.sim, card));
    let outlook = bellOutlook(game.sim);
    for (let played = 0; played < 8 && game.duel.phase === 'hero' && playable().length > 0; played++) {
      const target = pick(
        rng,
        game.duel.enemies.filter(({ hp }) => hp > 0),
      ).id;
      const move = { type: 'playCard', uid: pick(rng, playable()).uid, target };
      outlook = bellOutlook(game.sim, move);
      game.send(move);
      expect(bellOutlook(game.sim)).toEqual(outlook);
    }
    const expected = new Map(game.place.monsters.map(({ id, health }) => [id, health]));
    for (const { id, health } of outlook.flatMap(({ members }) => members)) expected.set(id, health);
    finishRing(game);
    expect(new Map(game.place.monsters.map(({ id, health }) => [id, health]))).toEqual(expected);
    expect(outlook).toMatchObject(game.events('bellAnswered')[0].groups);
  });
});

describe('a boss', () => {
  function atBoss(overrides = {}) {
    const game = scenario('boss', { cards: {}, ...overrides }, CALM);
    game.next('bossAppeared');
    const boss = bossInFight(game.sim);
    game.until(() => boss.risingTicks === 0);
    game.standAt({ x: boss.body.x - px(4), y: boss.body.y });
    return [game, boss];
  }

  test.each([1, 2, 3])('of act %i stands for itself, calls no one, and loses at most a tenth of its body', (act) => {
    const [game, boss] = atBoss({ act });
    game.ring();
    expect(game.duel.enemies).toMatchObject([{ id: boss.id, standsFor: [boss.id] }]);
    game.banish();
    expect(boss.maxHealth - boss.health).toBe(Math.floor(boss.maxHealth / 10));
    expect([game.events('ruleFired'), game.events('bossBeaten'), bossInFight(game.sim)]).toEqual([[], [], boss]);
  });

  test('whose last tenth goes at the bell is broken, and its duel follows', () => {
    const [game, boss] = atBoss();
    boss.health = 5;
    game.ring();
    game.banish();
    game.next('bossBroken', 20);
    expect(game.duel).toMatchObject({ kind: 'boss', enemies: [{ called: false, standsFor: [boss.id] }] });
  });

  test('is met with Spirit full', () => {
    const [game] = atBoss({ spirit: 3 });
    expect(game.hero.spirit).toBe(statsNow(game.play).maxSpirit);
  });
});

describe('its price', () => {
  test.each([2, 15])('of %i Spirit is given back as the room is secured, up to a tenth', (value) => {
    const game = inHorde();
    ringForHand(game);
    for (const enemy of game.duel.enemies) enemy.intents = [{ kind: 'Defend', value: 1 }];
    game.duel.enemies[0].intents = [{ kind: 'Attack', value: value + game.duel.hero.block }];
    finishRing(game);
    game.slay();
    const [{ spirit }, { maxSpirit }] = [game.hero, statsNow(game.play)];
    game.next('roomSecured');
    expect(game.hero.spirit - spirit).toBe(Math.min(value, Math.floor(maxSpirit / 10)));
    expect(game.run.bell.spiritSpent).toBe(0);
  });

  test('is all that is given back', () => {
    const game = inHorde({ spirit: 5 });
    game.slay();
    game.next('roomSecured');
    expect(game.events('spiritHealed')).toEqual([]);
  });
});

test('a run goes on exactly from any tick of a ring', () => {
  const game = scenario('horde-fight', STURDY, NO_OFFERS);
  game.run.bell.charge = 1;
  game.until(() => bellOf(game.sim).canRing && game.place.nearMisses.length > 0);
  const oneTick = (each) => {
    const { duel } = each.run;
    const card =
      duel?.phase === 'hero' && duel.phaseTicks === 5 && duel.hand.find((held) => !cardRefusal(each.sim, held));
    if (card) each.send({ type: 'playCard', uid: card.uid });
    if (isTimeStopped(each.sim) && each.world.tick % 20 === 0) each.press('right');
    each.wait(10);
  };
  expectSameFuture(game, (each) => each.send({ type: 'ringBell' }));
  while (game.events('timeResumed').length === 0) expectSameFuture(game, oneTick);
  expect(game.events('cardPlayed')).not.toEqual([]);
  expectSameFuture(game, (each) => each.wait(3000));
});
