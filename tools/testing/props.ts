import type { Scenario } from '../../src/content/index.ts';
import { content, type Tuning } from './content.ts';

const FLOOR_ROW = 15;
const NEVER_MS = 100_000_000;

function forEach(ids: readonly string[], change: object): object {
  return Object.fromEntries(ids.map((id) => [id, change]));
}

/** Monsters stand still and never attack. */
export const DUMMIES: Tuning = { 'behaviors.json': forEach(content.behaviors.ids(), { do: 'hold' }) };

/** The weapon never lands. */
export const SHEATHED: Tuning = {
  'rules/combat.json': { attackIntervalMs: NEVER_MS, melee: { impactMs: NEVER_MS, numberMs: NEVER_MS } },
};

/** The lantern never fills, so no offer interrupts. */
export const NO_OFFERS: Tuning = { 'rules/growth.json': { lantern: { firstEmbers: 1_000_000 } } };

/** A hero who outlasts any test. */
export const STURDY = { quarters: 9999, spirit: 9999 };

export const ACTS = [1, 2, 3];

/** Changes those columns in every row of the monster sheet. */
export function everyMonster(columns: object): Tuning {
  return { 'monsters.json': forEach(content.monsters.ids(), columns) };
}

/** A monster on the floor of a practice room, too healthy to die unless told otherwise. The hall's hero is in column 14. */
export function monsterAt(monster: string, column: number, health = 999): Scenario['monsters'][number] {
  return { monster, at: { room: 0, column, row: FLOOR_ROW }, health };
}
