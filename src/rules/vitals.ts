import { modifier } from './attributes.ts';

export function firstLevelHp(hitDie: number, con: number, raceBonus: number): number {
  return hitDie + modifier(con) + raceBonus;
}

/** What a level adds to HP, and what losing one takes: the same, so that neither gains on the other. */
export function levelHp(roll: number, hitDie: number, con: number): number {
  return Math.max(roll, Math.floor(hitDie / 2)) + modifier(con);
}

export function maxMana(level: number, wis: number, growth: number, base: number): number {
  return base + Math.floor(wis / 2) + Math.floor((level - 1) * Math.max(1, (growth + modifier(wis)) / 2));
}

/** What one beat restores: of Spirit by CON, or a share as much of mana by WIS. */
export function regained(level: number, score: number, levelsPerPoint: number, share = 1): number {
  return Math.max(1, Math.round(share * (1 + Math.floor(level / levelsPerPoint) + modifier(score))));
}
