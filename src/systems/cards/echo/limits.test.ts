/** What no echo of the shipped cards may do, and the room that is made for it. */

import { expect, test } from 'vitest';
import { STILL } from '../../../../tools/testing/actives.ts';
import { echoDamageByRound, echoing } from '../../../../tools/testing/echo.ts';
import { monsterAt, NO_OFFERS, scenario, seconds, seeds, tuned } from '../../../../tools/testing/index.ts';
import { SHIPPED, shipped } from '../../../../tools/testing/shipped.ts';
import { createRng, pick, shuffled } from '../../../rules/rng.ts';
import { echoWorth } from '../../queries/index.ts';
import { faceAt } from '../core/index.ts';
import { mostStacks } from './scale.ts';

const { beats } = shipped.rules.echo;
const CARDS = [
  ...shipped.cards.entries().map(([id, { upgrade }]) => ({ id, level: 1, upgraded: upgrade !== undefined })),
  ...shipped.actives.entries().map(([id, { levels }]) => ({ id, level: levels.length })),
  ...shipped.awakenings.ids().map((id) => ({ id, level: 1 })),
];
const NEVER_FAINT = { 'rules/echo.json': { faint: { share: 1 } } };
const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);

/** Those that feed on a count or multiply, and those that feed them, are drawn far more often. */
const FEEDING = CARDS.filter((card) =>
  /"(per|multiply|self|addCard|draw|cardPlayed|burn)"/.test(JSON.stringify(faceAt(shipped, card))),
);
const randomEcho = (rng) =>
  Array.from({ length: pick(rng, [2, 3, 4, beats, beats]) }, () => pick(rng, pick(rng, [CARDS, FEEDING, FEEDING])));

test.each(seeds(12))('no echo grows without bound, whatever the relics (%s)', (seed) => {
  const rng = createRng(seed, 'echo');
  const act = pick(rng, [1, 2, 3]);
  const relics = shuffled(rng, shipped.relics.ids()).slice(0, 8);
  const game = echoing([], [15, 17, 12], { act, relics }, { ...SHIPPED, ...STILL, ...NEVER_FAINT });
  game.run.echo.cards = randomEcho(rng);
  const rounds = echoDamageByRound(game, 24);
  // A round that skips rests does not fit the window, which may then hold one more.
  expect(sum(rounds.slice(16))).toBeLessThanOrEqual(1.2 * sum(rounds.slice(8, 16)));
  for (const { id, stacks } of [game.run, ...game.place.monsters].flatMap(({ statuses }) => statuses)) {
    expect(stacks).toBeLessThanOrEqual(mostStacks(shipped, act, id));
  }
});

test('of 100 random echoes, none is worth more a round in a long fight, once it has grown', () => {
  const over = (rounds) => tuned({ ...SHIPPED, 'rules/echo.json': { worth: { rounds } } });
  const rng = createRng('worth', 'echo');
  const total = (cards, rounds) => rounds * echoWorth(over(rounds), cards, 3).damage;
  const mean = (cards, from, to) => (total(cards, to) - total(cards, from)) / (to - from);
  // Worth is in hundredths, which shows in an echo that has died away.
  const rounding = 0.03;
  const growing = Array.from({ length: 100 }, () => randomEcho(rng)).filter(
    (cards) => mean(cards, 20, 80) > 1.15 * mean(cards, 8, 20) + rounding,
  );
  expect(growing).toEqual([]);
});

test('five of the best block cards do not keep a hero who never dodges alive', () => {
  const blockOf = (card) => echoWorth(shipped, [card], 1).block;
  const [best] = CARDS.toSorted((a, b) => blockOf(b) - blockOf(a));
  const monsters = [12, 16].map((column) => monsterAt('goblin', column, 1_000_000));
  const quarters = 4 * shipped.rules.combat.hearts.max;
  const game = scenario('hall', { monsters, quarters }, { ...SHIPPED, ...NEVER_FAINT });
  game.run.echo.cards = Array(beats).fill(best);
  game.until(() => game.events('heroDied').length > 0, seconds(300));
  const [stopped, taken] = ['shieldBroke', 'heroHurt'].map((type) => game.events(type).length);
  expect(stopped).toBeGreaterThan(3);
  expect(stopped).toBeLessThan(taken / 2);
});

test('an echo that is never set again loses half its worth, whatever its cards', () => {
  const rng = createRng('faint', 'echo');
  const echoes = Array.from({ length: 200 }, () => randomEcho(rng));
  const worth = (isFaint) => sum(echoes.map((cards) => echoWorth(shipped, cards, 2, isFaint).damage));
  expect(worth(true)).toBeLessThan(0.55 * worth(false));
});

test('a horde has half as much health again, and a monster that is met alone has the sheet’s', () => {
  const tuning = { ...NO_OFFERS, 'rules/echo.json': { hordeHealthMultiplier: 1.5 } };
  const game = scenario('horde-door', { monsters: [{ monster: 'goblin', at: { column: 2, row: 15 } }] }, tuning);
  game.press('right');
  game.next('roomSealed');
  const sheet = ({ kind }) => game.sim.content.monsters.get(kind).health;
  const [alone, ...pack] = game.place.monsters;
  expect([alone.maxHealth, pack.length > 0]).toEqual([sheet(alone), true]);
  expect(pack.map(({ maxHealth }) => maxHealth)).toEqual(pack.map((monster) => Math.round(1.5 * sheet(monster))));
});
