import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readFixture } from '../../../tools/fixtures/stored.ts';
import { content, scenario } from '../../../tools/testing/index.ts';
import { createPilot } from '../../bots/index.ts';
import { GENDERS, SLOTS } from '../../content/index.ts';
import { currentHero, MOST_BAG_ENTRIES } from '../../entities/index.ts';
import { xpForLevel } from '../../rules/experience.ts';
import { step } from '../../systems/index.ts';
import { readRecord, recordOf } from './record.ts';

// All that the game can write, it can read.

function expectReadable(world) {
  const record = recordOf(world, '');
  const opened = readRecord(content, record);
  expect(opened).toMatchObject({ change: 'none', isSetAside: false });
  expect(recordOf(opened.world, '')).toMatchObject({ world: record.world, run: record.run });
}

const upTo = (max) =>
  fc.oneof(fc.integer({ min: 1, max: Math.min(9, max) }), fc.integer({ min: 1, max }), fc.constant(max));
const item = fc.constantFrom(...content.items.ids());
const index = fc.nat(12);

const hero = fc.record({
  name: fc.string({ unit: 'grapheme', maxLength: 8 }),
  gender: fc.constantFrom(...GENDERS),
  race: fc.constantFrom(...content.races.ids()),
  level: upTo(255),
  maxHp: upTo(1e9),
  bag: fc.array(fc.record({ item, count: upTo(1200), enchant: fc.nat(255) }), { maxLength: 6 }),
});

const command = fc.oneof(
  fc.record({ type: fc.constant('buy'), item, count: upTo(1e9) }),
  fc.record({ type: fc.constantFrom('sell', 'buyBack'), index, count: upTo(1e9) }),
  fc.record({ type: fc.constantFrom('equip', 'useItem'), index }),
  fc.record({ type: fc.constantFrom('enchant', 'unequip'), slot: fc.constantFrom(...SLOTS) }),
  fc.record({ type: fc.constant('startRun'), seed: fc.string({ unit: 'binary' }) }),
  fc.record({ type: fc.constantFrom('giveUp', 'dismissResult', 'endTurn', 'hurry', 'rest') }),
);

const start = fc.constantFrom('village', 'wilds', 'horde-fight', 'e2e-duel', 'e2e-boss', 'menu-stall');

test('any hero that a file may describe, after any commands and play, is saved and read back the same', () => {
  const purse = fc.record({ bank: upTo(1e9), gold: upTo(1e9), credits: upTo(1e9) });
  fc.assert(
    fc.property(start, hero, purse, fc.array(command, { maxLength: 6 }), (name, spec, money, commands) => {
      const { sim } = scenario(name, { hero: spec, ...money, guest: false });
      const pilot = createPilot(content, 'random', name);
      for (const each of commands) {
        step(sim, [each]);
        for (let tick = 0; tick < 30; tick++) step(sim, pilot(sim.world));
      }
      expectReadable(sim.world);
    }),
    { numRuns: 40 * Number(process.env.FUZZ_TIMES ?? 1), seed: 14 },
  );
});

test('any intent, however far a Night and an act have multiplied it, is read back', () => {
  const [monster] = content.scenarios.get('e2e-duel').lineup;
  const { enemyId } = content.monsters.get(monster);
  fc.assert(
    fc.property(fc.constantFrom('Attack', 'Defend', 'Strengthen'), upTo(10_000), (kind, value) => {
      const tuning = { 'enemies.json': { [enemyId]: { intents: [{ kind, value }] } } };
      const game = scenario('e2e-duel', { night: content.nights.length }, tuning);
      game.until(() => game.world.run.duel?.phase === 'hero');
      expectReadable(game.world);
      game.send({ type: 'endTurn' });
      game.send({ type: 'hurry' });
      expectReadable(game.world);
    }),
    { numRuns: 3, seed: 14, examples: [['Attack', 10_000]] },
  );
});

test('what a duel’s effects heap up, a card’s level too, is read back', () => {
  const most = (kind, more = {}) => ({ kind, amount: 10_000, ...more });
  const effects = [
    ...['energy', 'shield', 'hearts'].map((kind) => most(kind, { amount: 100 })),
    ...['block', 'gold', 'credits'].map((kind) => most(kind)),
    most('status', { status: 'thorns', to: 'self' }),
    { kind: 'later', at: 'turnStart', effects: [most('damage'), most('block')] },
  ];
  const tuning = { 'actives.json': { paper_talisman: { duel: { cost: 0, effects } } } };
  const game = scenario('e2e-duel', { cards: { paper_talisman: 5 }, deck: [], techniques: [] }, tuning);
  game.until(() => game.world.run.duel?.phase === 'hero');
  const { hand, discardPile } = game.world.run.duel;
  const card = hand.find(({ id }) => id === 'paper_talisman');
  for (let plays = 0; plays < 3; plays++) {
    game.send({ type: 'playCard', uid: card.uid });
    expectReadable(game.world);
    game.world.run.duel.hand.push(...discardPile.splice(0));
  }
  expect(game.world.run.pending).toHaveLength(3);
  expect(game.world.run.pending[0].effects[0].amount).toBeGreaterThan(10_000);
});

test('gear cannot be bought past the bound of a bag, and the refusal costs nothing', () => {
  const game = scenario('village', { bank: 1e9 });
  const gear = content.items.all().find(({ slot, soldAt }) => slot && soldAt).id;
  game.send({ type: 'buy', item: gear, count: MOST_BAG_ENTRIES - game.hero.bag.length });
  const { bank } = game.world.home;
  game.send({ type: 'buy', item: gear, count: 1 });
  expect(game.log.at(-1)).toMatchObject({ type: 'commandRefused', reason: 'bagFull' });
  expect([game.hero.bag.length, game.world.home.bank]).toEqual([MOST_BAG_ENTRIES, bank]);
  expectReadable(game.world);
});

test('a save of format 1 that its own version could not read opens', () => {
  const record = readFixture('format-1', 'mid-duel.json.gz');
  const stored = JSON.parse(record.world);
  const xp = xpForLevel(120, content.rules.hero.levels);
  const bag = Array.from({ length: MOST_BAG_ENTRIES + 1 }, () => ({ item: 'dagger', count: 1, enchant: 0 }));
  Object.assign(stored.home.heroes[0], { level: 120, xp, bag });
  stored.home.bank = 2e12;
  stored.run.duel.enemies[0].intents[0] = { kind: 'Attack', value: 99_999 };
  const { world } = readRecord(content, { ...record, world: JSON.stringify(stored) });
  expect([currentHero(world).xp, currentHero(world).bag.length, world.home.bank]).toEqual([xp, bag.length, 2e12]);
  expect(world.run.duel.enemies[0].intents[0].value).toBe(99_999);
});
