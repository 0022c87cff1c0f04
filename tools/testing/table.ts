import type { z } from 'zod';
import type { Condition, Intent, scenarioSchema } from '../../src/content/index.ts';
import type { Refusal, TableCard } from '../../src/entities/index.ts';
import type { Facts } from '../../src/systems/conditions.ts';
import type { Tuning } from './content.ts';
import { scenario } from './index.ts';
import type { TestGame } from './testGame.ts';

type Overrides = Partial<z.input<typeof scenarioSchema>>;

/** A rat and a goblin with 200 HP each, who have nothing but this intent. */
export function sparring(intent: Intent = { kind: 'Strengthen', value: 1, status: 'strength' }): Tuning {
  const partner = { maxHp: 200, intents: [intent] };
  return { 'enemies.json': { kobold: partner, goblin: partner } };
}

/** The hero's first turn against two, holding no active, with 20 Spirit and a Guard that gives no block. */
export function atTable(overrides: Overrides = {}, tuning = sparring()): TestGame {
  const scene = { lineup: ['kobold', 'goblin'], spirit: 20, cards: {}, ...overrides };
  const game = scenario('duel', scene, { 'rules/duel.json': { startingBlock: { max: 0 } }, ...tuning });
  game.next('turnStarted');
  return game;
}

/** Puts a card in the hand, and returns its uid. */
export function deal({ duel }: TestGame, card: string | TableCard): number {
  const uid = duel.nextUid++;
  duel.hand.push({ uid, ...(typeof card === 'string' ? { id: card, level: 1 } : card) });
  return uid;
}

export function playCard(game: TestGame, card: string | TableCard, target?: number): Refusal | null {
  return game.send({ type: 'playCard', uid: deal(game, card), target });
}

export function nextTurn(game: TestGame): void {
  game.send({ type: 'endTurn' });
  game.send({ type: 'hurry' });
}

/** The table as named numbers: the hero's bare, the first enemy's under `a.`, the second's under `b.`. */
function numbersOf({ duel, hero }: TestGame): Record<string, number> {
  const theirs = duel.enemies.flatMap(({ hp, maxHp, statuses: { strength: _, ...statuses } }, index) =>
    Object.entries({ hurt: maxHp - hp, ...statuses }).map(([name, value]) => [`${'abcd'[index]}.${name}`, value]),
  );
  const { block, statuses } = duel.hero;
  const mine = {
    block,
    ...statuses,
    energy: duel.energy,
    hand: duel.hand.length,
    spirit: hero.spirit,
    mana: hero.mana,
  };
  return { ...mine, ...Object.fromEntries(theirs) };
}

export function onBoth(name: string, amount: number): Record<string, number> {
  return { [`a.${name}`]: amount, [`b.${name}`]: amount };
}

/** By how much each number has changed, leaving out those that have not. */
export function differences(before: Record<string, number>, after: Record<string, number>): Record<string, number> {
  const changes = Object.keys({ ...before, ...after }).map((name) => [name, (after[name] ?? 0) - (before[name] ?? 0)]);
  return Object.fromEntries(changes.filter(([, change]) => change !== 0));
}

export function changesFrom(game: TestGame, act: () => unknown): Record<string, number> {
  const before = numbersOf(game);
  act();
  return differences(before, numbersOf(game));
}

/** How a duel's first turn differs from that of a hero with nothing. */
export function headStart(game: TestGame): Record<string, number> {
  return differences(numbersOf(atTable()), numbersOf(game));
}

/** Facts that meet the conditions or, with `off` at 1, that just miss each. */
export function factsFor(when: readonly Condition[], off = 0): Facts {
  const entries = when.map((test) => {
    if ('is' in test) return [test.fact, off ? null : test.is];
    const value = test.atLeast === undefined ? (test.atMost ?? 0) + off : test.atLeast - off;
    return [test.fact, 'status' in test ? { [test.status]: value } : value];
  });
  return Object.fromEntries(entries);
}
