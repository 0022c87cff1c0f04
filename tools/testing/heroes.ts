import type { z } from 'zod';
import type { Slot, scenarioSchema } from '../../src/content/index.ts';
import type { Command, EventOf, Refusal } from '../../src/entities/index.ts';
import type { Attributes } from '../../src/rules/attributes.ts';
import type { Tuning } from './content.ts';
import { scenario } from './index.ts';
import { DUMMIES, everyMonster } from './props.ts';
import type { TestGame } from './testGame.ts';

type Described = z.input<typeof scenarioSchema>['hero'];

/** Monsters stand still, are hit by every roll, and are not knocked back. */
export const TARGETS: Tuning = {
  ...DUMMIES,
  ...everyMonster({ guard: 0 }),
  'rules/monsters.json': { knockback: { speed: 0.001 } },
};

/** No monster comes in the Wilds. */
export const EMPTY_WILDS: Tuning = everyMonster({ wildsWeight: 0 });

/** Tens, but for those given. */
export function scores(given: Partial<Attributes> = {}): Attributes {
  return { str: 10, dex: 10, con: 10, int: 10, wis: 10, cha: 10, ...given };
}

export function wearing(items: Partial<Record<Slot, string>>): Record<string, { item: string }> {
  return Object.fromEntries(Object.entries(items).map(([slot, item]) => [slot, { item }]));
}

export function bagOf(counts: Record<string, number>): { item: string; count: number }[] {
  return Object.entries(counts).map(([item, count]) => ({ item, count }));
}

export function inVillage(hero: Described = {}, bank = 0): TestGame {
  return scenario('village', { hero, bank });
}

/** How many of each item are in the bag. */
export function carried({ hero }: TestGame): Record<string, number> {
  const counts: Record<string, number> = {};
  for (const { item, count } of hero.bag) counts[item] = (counts[item] ?? 0) + count;
  return counts;
}

/** Equips or uses the first such item in the bag. */
export function fromBag(game: TestGame, type: 'equip' | 'useItem', item: string): Refusal | null {
  return game.send({ type, index: game.hero.bag.findIndex((stack) => stack.item === item) } satisfies Command);
}

export function heroRolls(game: TestGame): EventOf<'attackRolled'>[] {
  return game.events('attackRolled').filter(({ by }) => by === 'hero');
}
