import { describe, expect, test } from 'vitest';
import { content } from '../../../../tools/testing/index.ts';
import { atTable, changesFrom, deal, nextTurn, playCard, sparring } from '../../../../tools/testing/table.ts';
import { incomingDamage } from '../../queries/index.ts';
import { WorldCore } from '../effects/index.ts';
import { DuelCopy, FACE_DOWN } from './index.ts';

const BLOCK = [{ kind: 'block', amount: 1 }];
const withRelic = (triggers, overrides = {}) =>
  atTable({ relics: ['flint'], ...overrides }, { ...sparring(), 'relics.json': { flint: { triggers } } });

function withRule(rule) {
  const { 'enemies.json': enemies } = sparring();
  return atTable({}, { 'enemies.json': { ...enemies, kobold: { ...enemies.kobold, rule } } });
}

test.each([
  [4, 4, 2],
  [9, 6, 0],
  [0, 0, 6],
])('of a Strike against %i block, %i is blocked and %i gets through', (block, blocked, damage) => {
  const game = atTable();
  game.duel.enemies[0].block = block;
  playCard(game, 'strike');
  expect(game.events('duelHit')).toMatchObject([{ blocked, damage }]);
  expect(game.duel.enemies[0]).toMatchObject({ block: block - blocked, hp: 200 - damage });
});

describe('a status that is only data', () => {
  const tuning = (duel, intent) => ({
    ...sparring(intent),
    'statuses.json': { venom: { duel } },
    'strings/en/content.json': { status: { venom: 'Venom' } },
    'cards.json': { ember_flick: { effects: [{ kind: 'status', status: 'venom', amount: 3, to: 'target' }] } },
  });

  test('deals its damage, decays as written, and is credited to the card that gave it', () => {
    const game = atTable({}, tuning({ turnDamage: 2, decay: 2 }));
    playCard(game, 'ember_flick');
    const rounds = [1, 2, 3].map(() => changesFrom(game, () => nextTurn(game))['a.hurt']);
    expect([rounds, game.run.damage.ember_flick.duel]).toEqual([[6, 2, undefined], 8]);
  });

  test('multiplies with the others, and is foreseen', () => {
    const game = atTable({}, tuning({ takenMultiplier: 2, dealtMultiplier: 0.5 }, { kind: 'Attack', value: 6 }));
    for (const card of ['ember_flick', 'find_the_gap']) playCard(game, card);
    expect(changesFrom(game, () => playCard(game, 'strike'))['a.hurt']).toBe(18);
    expect(incomingDamage(game.sim)).toBe(3 + 6);
  });

  test('stops short of numbers that cannot be saved', () => {
    const game = atTable();
    playCard(game, 'ember_flick');
    for (let time = 0; time < 60; time++) {
      game.duel.energy = 1;
      playCard(game, 'bellows');
    }
    expect(game.duel.enemies[0].statuses.burn).toBe(1e12);
  });
});

describe('a trigger with conditions', () => {
  test('fires only when all hold, and counts only those times', () => {
    const when = [
      { fact: 'cardType', is: 'Attack' },
      { fact: 'monsterStatus', status: 'burn', atLeast: 1 },
    ];
    const game = withRelic([{ on: 'cardPlayed', when, every: 2, effects: BLOCK }]);
    const blocks = ['paper_charm', 'ember_flick', 'paper_charm', 'ember_flick', 'paper_charm'].map((card) => {
      playCard(game, card);
      return game.duel.hero.block;
    });
    expect(blocks).toEqual([0, 0, 0, 0, 1]);
  });

  test('is tested as its moment comes, and fires after those with none', () => {
    const unguarded = { on: 'turnEnd', when: [{ fact: 'block', atMost: 0 }], effects: BLOCK };
    const game = withRelic([unguarded, { on: 'turnEnd', effects: [{ kind: 'block', amount: 5 }] }]);
    game.send({ type: 'endTurn' });
    expect(game.events('blockGained').map(({ amount }) => amount)).toEqual([5, 1]);
  });

  test.each([
    [{ fact: 'round', atLeast: 2 }, nextTurn],
    [{ fact: 'cardsPlayed', atLeast: 2 }, () => {}],
    [{ fact: 'spiritPercent', atMost: 10 }, ({ hero }) => Object.assign(hero, { spirit: 1 })],
    [{ fact: 'healthPercent', atMost: 50 }, ({ duel }) => Object.assign(duel.enemies[0], { hp: 100 })],
    [{ fact: 'enemies', atMost: 1 }, ({ duel }) => Object.assign(duel.enemies[1], { hp: 0 })],
    [
      { fact: 'heroStatus', status: 'thorns', atLeast: 2 },
      ({ duel }) => Object.assign(duel.hero.statuses, { thorns: 2 }),
    ],
    [{ fact: 'night', atLeast: 2 }, ({ run }) => Object.assign(run, { night: 2 })],
  ])('on %j reads the duel', (condition, meet) => {
    const game = withRelic([{ on: 'cardPlayed', when: [condition], effects: BLOCK }]);
    expect(changesFrom(game, () => playCard(game, 'ember_flick')).block).toBeUndefined();
    meet(game);
    expect(changesFrom(game, () => playCard(game, 'ember_flick')).block).toBe(1);
  });
});

describe('a monster’s rule', () => {
  const intents = [{ kind: 'Defend', value: 4 }];

  test('with no moment fires once, as soon as its conditions hold of that monster', () => {
    const game = withRule({ when: [{ fact: 'monsterStatus', status: 'burn', atLeast: 1 }], intents });
    const [own, other] = game.duel.enemies;
    const fired = [other, own, own].map(({ id }) => {
      playCard(game, 'ember_flick', id);
      return game.events('ruleFired').length;
    });
    expect(fired).toEqual([0, 1, 1]);
  });

  test('may come at any moment of a duel', () => {
    const game = withRule({ on: 'turnStart', when: [{ fact: 'round', atLeast: 2 }], intents });
    expect(game.duel.enemies[0].block).toBe(0);
    nextTurn(game);
    expect(game.duel.enemies[0].block).toBe(4);
  });

  test('answers a fellow’s end, but not a minion’s', () => {
    const game = withRule({ on: 'enemyBanished', intents: [{ kind: 'Summon', value: 1, monster: 'goblin' }] });
    for (const index of [1, 2]) {
      game.duel.enemies[index].hp = 1;
      playCard(game, 'paper_charm', game.duel.enemies[index].id);
    }
    expect(game.duel.enemies.map(({ hp }) => hp > 0)).toEqual([true, false, false]);
  });
});

test('whatever is played on a copy leaves the world as it was, and shows no card that a shuffle would', () => {
  const game = atTable({ relics: content.relics.ids(), potions: content.potions.ids().slice(0, 3), spirit: 99 });
  game.duel.energy = 99;
  game.hero.mana = 99;
  game.duel.drawPile = [];
  for (const enemy of game.duel.enemies) enemy.hp = 9000;
  const uids = content.cards.ids().map((id) => deal(game, id));
  const { hash } = game;
  const copy = new DuelCopy(game.sim.content, new WorldCore(game.play));
  copy.play({ type: 'drinkPotion', index: 0 });
  for (const uid of uids) copy.play({ type: 'playCard', uid });
  copy.finishRound();
  expect(copy.events.filter(({ type }) => type === 'cardPlayed').length).toBeGreaterThan(20);
  expect(copy.duel.drawPile.map(({ uid }) => uid)).toContain(FACE_DOWN);
  expect([game.hash, game.sim.events]).toEqual([hash, []]);
});
