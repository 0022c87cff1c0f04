import { expect, test } from 'vitest';
import { content, scenario, seeds } from '../../../tools/testing/index.ts';
import { createRng, pick, shuffled } from '../../rules/rng.ts';
import { observe } from '../observe.ts';
import { redealt } from '../typical.ts';
import { movesIn, Planner } from './plan.ts';
import { ImaginedDuel } from './seen.ts';

const attack = (value) => ({ kind: 'Attack', value });

/** The first turn of a duel, with these cards in hand, against enemies of this HP and intent. */
function table(energy, hand, enemies, overrides = {}) {
  const game = scenario('duel', { cards: {}, lineup: enemies.map(() => 'slime'), ...overrides });
  game.next('turnStarted');
  Object.assign(game.duel, { energy, hand: hand.map((id, index) => ({ id, level: 1, uid: 100 + index })) });
  game.duel.hero.block = 0;
  for (const [index, [hp, intent, more]] of enemies.entries()) {
    Object.assign(game.duel.enemies[index], { hp, maxHp: hp, intents: [intent], intentIndex: 0, ...more });
  }
  return game;
}

/** What it plays and drinks before it ends the turn. */
function turnOf(game) {
  const planner = new Planner(content);
  for (let view = observe(game.sim); view.duel; view = observe(game.sim)) {
    expect(game.send(planner.next(view.duel(), view.resources))).toBeNull();
  }
  return game.log.flatMap((event) =>
    ['cardPlayed', 'potionDrunk'].includes(event.type) ? (event.card ?? event.potion) : [],
  );
}

test('it finishes off an attacker rather than block it', () => {
  const game = table(
    1,
    ['defend', 'strike'],
    [
      [20, attack(2)],
      [6, attack(8)],
    ],
  );
  expect(turnOf(game)).toEqual(['strike']);
  expect(game.duel.enemies.map(({ hp }) => hp)).toEqual([20, 0]);
});

test.each([
  ['makes an enemy Vulnerable before it strikes', 3, ['strike', 'bash'], ['bash', 'strike']],
  ['gains Strength before it strikes', 2, ['strike', 'gather_breath'], ['gather_breath', 'strike']],
  ['sets a Burn before it feeds on it', 1, ['flashover', 'ember_flick'], ['ember_flick', 'flashover']],
  ['blocks before it strikes with the block', 3, ['gate_slam', 'stone_wall'], ['stone_wall', 'gate_slam']],
  ['plays a Power early in a long duel', 1, ['strike', 'sapsal_dog'], ['sapsal_dog']],
  ['plays a card again when it returns', 2, ['sickle'], ['sickle', 'sickle']],
  ['pays Spirit for a great blow', 1, ['mountain_splitter', 'blood_oath'], ['blood_oath', 'mountain_splitter']],
  ['counts on a blow that lands next turn', 1, ['strike', 'spark_kite'], ['spark_kite']],
  ['ends the turn with nothing that it can pay for', 1, ['bash'], []],
  [
    'makes cards, and plays them before the one that counts them',
    2,
    ['finale', 'paper_flurry'],
    ['paper_flurry', 'paper_charm', 'paper_charm', 'paper_charm', 'finale'],
  ],
])('it %s', (_, energy, hand, played) => {
  expect(turnOf(table(energy, hand, [[80, attack(1)]]))).toEqual(played);
});

test('it blocks a blow that would kill it', () => {
  expect(turnOf(table(1, ['strike', 'defend'], [[40, attack(2)]]))).toEqual(['strike']);
  expect(turnOf(table(1, ['strike', 'defend'], [[40, attack(2)]], { spirit: 2 }))).toEqual(['defend']);
});

test('it does not block an enemy that its Burn will kill first', () => {
  const game = table(
    1,
    ['strike', 'defend'],
    [
      [3, attack(20), { statuses: { burn: 3 } }],
      [40, attack(1)],
    ],
  );
  expect(turnOf(game)).toEqual(['strike']);
  expect(game.duel.enemies[1].hp).toBe(34);
});

test('it leaves a card that it has no mana for', () => {
  const game = table(1, ['spirit_lance', 'strike'], [[40, attack(1)]]);
  game.hero.mana = 0;
  expect(turnOf(game)).toEqual(['strike']);
});

test('it keeps a potion until it is needed', () => {
  const potions = ['iron_tea'];
  expect(turnOf(table(0, [], [[40, attack(5)]], { potions }))).toEqual([]);
  expect(turnOf(table(0, [], [[40, attack(5)]], { potions, spirit: 4 }))).toEqual(potions);
});

test("it stops short of the card that would set off a boss's rule and kill it", () => {
  const game = table(2, ['strike', 'strike'], [[90, { kind: 'Defend', value: 1 }, { ruleCount: 3 }]], {
    lineup: ['ogre_warlord'],
    spirit: 3,
  });
  expect(turnOf(game)).toEqual(['strike']);
});

const numbersOf = ({ block, statuses, hp }) => ({ block, statuses, hp });
const standing = ({ hero, duel }) => [hero.spirit, hero.mana, duel.energy, [duel.hero, ...duel.enemies].map(numbersOf)];

test.each(seeds(30))('what it imagines of a random turn is what the game then does, on %s', (seed) => {
  const rng = createRng(seed, 'test');
  const { cards, awakened, techniques, relics, potions } = redealt(
    content,
    content.scenarios.get('typical-boss-3'),
    seed,
  );
  const lineup = [pick(rng, ['orc_warlord', 'ogre_warlord', 'modified_snail']), 'kobold', 'stalker'];
  const game = scenario('duel', { seed, cards, awakened, techniques, relics, potions, lineup, hero: { maxHp: 200 } });
  game.next('turnStarted');
  for (let plays = 0; plays < 3 && game.duel.phase === 'hero'; plays++) {
    const seen = observe(game.sim).duel();
    const [move] = shuffled(rng, movesIn(new ImaginedDuel(content, seen), seen.drinkable));
    if (!move) break;
    expect(game.send(move)).toBeNull();
    expect(standing(game)).toEqual(standing(new ImaginedDuel(content, seen).after(move)));
  }
  if (game.duel.phase !== 'hero') return;
  const [expected, { duel, hero }] = [new ImaginedDuel(content, observe(game.sim).duel()), game];
  expected.finishRound();
  game.send({ type: 'endTurn' });
  game.until(() => duel.phase !== 'enemies' || hero.spirit === 0);
  expect(standing({ duel, hero })).toEqual(standing(expected));
});
