import { describe, expect, test } from 'vitest';
import { tuned } from '../../../../tools/testing/content.ts';
import { atTable, deal, nextTurn, playCard } from '../../../../tools/testing/table.ts';
import { incomingDamage, intentShown, preview } from '../../queries/index.ts';

const IDLE = { kind: 'Defend', value: 1 };
const BLOCK = [{ kind: 'Defend', value: 4 }];

/** A row of four with 50 HP each, of which the second, a goblin, has the rule. */
function facing(rule, { intent = IDLE, ...scene } = {}) {
  const plain = { maxHp: 50, intents: [IDLE] };
  const enemies = { kobold: plain, goblin: { maxHp: 50, intents: [intent], rule } };
  const lineup = ['kobold', 'goblin', 'kobold', 'kobold'];
  const game = atTable({ lineup, spirit: 30, ...scene }, { 'enemies.json': enemies });
  game.duel.energy = 99;
  const row = game.duel.enemies;
  const hit = (index, card = 'strike') => playCard(game, card, row[index].id);
  const finish = (index) => {
    row[index].hp = 1;
    hit(index);
  };
  return { game, row, owner: row[1], hit, finish, wounds: () => row.map(({ hp, maxHp }) => maxHp - hp) };
}

describe('a trait', () => {
  test.each([
    [{ kind: 'armour', value: 2 }, 8],
    [{ kind: 'cap', value: 5 }, 10],
    [{ kind: 'cover', value: 50 }, 6],
    [{ kind: 'frail', value: 50 }, 18],
    [{ kind: 'evade' }, 6],
  ])('%j leaves %i of two Strikes', (trait, damage) => {
    const { hit, wounds } = facing({ traits: [trait] });
    for (const index of [1, 1, 0]) hit(index);
    expect(wounds()).toEqual([6, damage, 0, 0]);
  });

  test('does not stop Burn, and an evasion is back each turn', () => {
    const { game, hit, owner } = facing({ traits: [{ kind: 'evade' }] });
    hit(1, 'ember_flick');
    hit(1);
    nextTurn(game);
    hit(1);
    expect(owner.hp).toBe(47);
  });

  test('covers the neighbours, as the row closes, until its owner falls', () => {
    const { hit, finish, wounds } = facing({ traits: [{ kind: 'cover', value: 50, to: 'neighbours' }] });
    for (const index of [0, 2, 3]) hit(index);
    expect(wounds()).toEqual([3, 0, 3, 6]);
    finish(2);
    hit(3);
    finish(1);
    hit(0);
    expect(wounds()).toEqual([9, 50, 50, 9]);
  });

  test('holds only while its conditions do', () => {
    const { owner, finish } = facing({ traits: [{ kind: 'undying', when: [{ fact: 'enemies', atLeast: 4 }] }] });
    finish(1);
    expect(owner.hp).toBe(1);
    finish(0);
    finish(1);
    expect(owner.hp).toBe(0);
  });

  test('of fury is in the intent and in the incoming total', () => {
    const traits = [{ kind: 'fury', value: 2, perAlly: true }];
    const { game, owner, finish } = facing({ traits }, { intent: { kind: 'Attack', value: 1, times: 2 } });
    finish(0);
    expect([intentShown(game.sim, owner).value, incomingDamage(game.sim)]).toEqual([5, 10]);
    nextTurn(game);
    expect(game.hero.spirit).toBeLessThanOrEqual(game.events('spiritHurt')[0].left - 5);
  });

  test('grows with the act only if the rule says so', () => {
    const left = [false, true].map((grows) => {
      const { hit, wounds } = facing({ grows, traits: [{ kind: 'armour', value: 2 }] }, { act: 2 });
      hit(1);
      return wounds()[1];
    });
    expect(left).toEqual([4, 3]);
  });
});

describe('a moment', () => {
  const fired = (game) => game.events('ruleFired').length;

  test.each([
    ['hit', 2],
    ['attacked', 1],
    ['allyAttacked', 3],
    ['spared', 1],
    ['acted', 2],
  ])('%s comes %i times in two turns', (on, times) => {
    const { game, hit } = facing({ on, intents: BLOCK });
    hit(1, 'paper_talisman');
    hit(1, 'defend');
    for (const index of [0, 2, 3]) hit(index);
    nextTurn(game);
    nextTurn(game);
    expect(fired(game)).toBe(times);
  });

  test('tells an attack that wounds from one that is blocked, and a Stun costs one action', () => {
    const rule = { on: 'blocked', intents: [{ kind: 'Stun' }], also: [{ on: 'wounds', intents: BLOCK }] };
    const { game, owner, hit } = facing(rule, { intent: { kind: 'Attack', value: 5 } });
    hit(1, 'defend');
    const turns = [1, 2, 3].map(() => {
      nextTurn(game);
      return [game.hero.spirit, owner.stunned, owner.block];
    });
    expect(turns).toEqual([
      [30, true, 0],
      [30, false, 0],
      [25, false, 4],
    ]);
  });

  test('counts afresh each turn, and the preview tells of the Stun', () => {
    const { game, owner, hit } = facing({ on: 'attacked', every: 2, perTurn: true, intents: [{ kind: 'Stun' }] });
    hit(1);
    nextTurn(game);
    hit(1);
    const { enemies } = preview(game.sim, { type: 'playCard', uid: deal(game, 'strike'), target: owner.id });
    expect([fired(game), enemies]).toMatchObject([0, [{ id: owner.id, stuns: true }]]);
  });

  test('of its own end harms its neighbours, and is credited to no card', () => {
    const { game, finish, wounds } = facing({
      on: 'banished',
      intents: [{ kind: 'Harm', value: 9, to: 'neighbours' }],
    });
    finish(1);
    expect([wounds(), Object.keys(game.run.damage)]).toEqual([[9, 50, 9, 0], ['weapon']]);
  });
});

describe('a rule’s intent', () => {
  const onSkill = (intent) =>
    facing({ on: 'cardPlayed', when: [{ fact: 'cardType', is: 'Skill' }], intents: [intent] });

  test('heals the weakest ally, to no more than its whole', () => {
    const { hit, wounds } = onSkill({ kind: 'Heal', value: 99, to: 'weakest' });
    for (const index of [0, 3, 3]) hit(index);
    hit(0, 'defend');
    expect(wounds()).toEqual([6, 0, 0, 0]);
  });

  test.each([
    [
      { kind: 'Strip', value: 3, keeps: true },
      { hero: { block: 2 }, enemies: [{}, { block: 3 }, {}, {}] },
    ],
    [{ kind: 'Harm', value: 2, to: 'hero' }, { hero: { block: 3 } }],
    [{ kind: 'Drain', value: 2 }, { energy: 96 }],
    [{ kind: 'Discard' }, { discardPile: [{ id: 'defend' }, {}] }],
    [{ kind: 'Clog', card: 'paper_charm', pile: 'discardPile' }, { discardPile: [{ id: 'paper_charm' }, {}] }],
  ])('%j answers a Defend', (intent, after) => {
    const { game, hit } = onSkill(intent);
    hit(0, 'defend');
    expect(game.duel).toMatchObject(after);
  });

  test('sheds a status', () => {
    const { hit, owner } = onSkill({ kind: 'Shed', status: 'burn' });
    hit(1, 'ember_flick');
    expect([owner.statuses, owner.givers]).toEqual([{}, {}]);
  });

  test('steals the dearest card and no more, and gives it back at its end', () => {
    const { game, hit, finish } = onSkill({ kind: 'Steal' });
    game.duel.hand = [];
    for (const card of ['strike', 'Brandish']) deal(game, card);
    const hand = () => game.duel.hand.map(({ id }) => id);
    hit(0, 'defend');
    hit(0, 'defend');
    expect(hand()).toEqual(['strike']);
    finish(1);
    expect([hand(), game.duel.exhaustPile]).toEqual([['strike', 'Brandish'], []]);
  });
});

test.each([
  [{ on: 'hit' }, 'a rule needs "intents"'],
  [{ traits: [{ kind: 'undying' }] }, 'the duel cannot be won'],
  [{ on: 'hit', intents: [{ kind: 'Clog', card: 'nothing', pile: 'hand' }] }, 'there is no card "nothing"'],
])('the rule %j is refused', (rule, cause) => {
  expect(() => tuned({ 'enemies.json': { goblin: { rule } } })).toThrow(cause);
});
