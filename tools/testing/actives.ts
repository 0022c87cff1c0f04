import type { ActiveLevel } from '../../src/content/index.ts';
import type { Conjured } from '../../src/entities/index.ts';
import type { Point } from '../../src/rules/geometry.ts';
import { content, type Tuning } from './content.ts';
import { scenario } from './index.ts';
import { DUMMIES, monsterAt, NO_OFFERS, SHEATHED } from './props.ts';
import type { TestGame } from './testGame.ts';

/** Monsters stay exactly where they are put, and only cards hurt them. */
export const STILL: Tuning = {
  ...DUMMIES,
  ...SHEATHED,
  ...NO_OFFERS,
  'rules/monsters.json': { knockback: { speed: 0 } },
};

export function levelsOf(card: string): (ActiveLevel & { level: number })[] {
  return content.actives.get(card).levels.map((numbers, index) => ({ level: index + 1, ...numbers }));
}

/** The hall's hero, in column 14, with that one card and a goblin in each column. */
export function holding(
  card: string,
  level: number | 'awakened',
  columns: readonly number[],
  tuning = STILL,
): TestGame {
  const build = level === 'awakened' ? { cards: { [card]: 5 }, awakened: [card] } : { cards: { [card]: level } };
  return scenario('hall', { ...build, monsters: columns.map((at) => monsterAt('goblin', at)) }, tuning);
}

/** Each wound so far, as the monster's place in the list and the damage. */
export function wounds(game: TestGame): number[][] {
  const ids = game.place.monsters.map(({ id }) => id);
  return game.events('monsterHurt').map(({ id, damage }) => [ids.indexOf(id), damage]);
}

export function woundedIn(game: TestGame): number[] {
  return [...new Set(wounds(game).map(([index]) => index ?? -1))].sort((a, b) => a - b);
}

export function thingsIn(game: TestGame, kind: string): Conjured[] {
  return game.place.conjured.filter(({ form }) => form.kind === kind);
}

/** A spirit bolt that hangs in the air, with the id 99. */
export function boltAt(game: TestGame, { x, y }: Point, monster = 'wisp'): void {
  const blow = { by: 0, monster, startedAt: 0, bonus: 100, harm: { spiritRoll: '1d4' } };
  const motion = { kind: 'bolt', vx: 0, vy: 0 } as const;
  game.place.hazards.push({ id: 99, look: 'spirit_bolt', size: { w: 14, h: 14 }, motion, blow, ticksLeft: 100, x, y });
}
