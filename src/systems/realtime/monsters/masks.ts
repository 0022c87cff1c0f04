import { type Content, enemyDefOf, nth } from '../../../content/index.ts';
import type { Monster } from '../../../entities/index.ts';
import { emit, type Play } from '../../sim.ts';
import { monsterMiddle } from '../combat/index.ts';

/** One pattern of a boss's body, and the intent of its duel that dodging it weakens. */
export interface Mask {
  /** The first of `attacks`, which are the pattern's variants. */
  attack: string;
  attacks: readonly string[];
  dodges: number;
  needed: number;
  cracked: boolean;
  /** An index into its duel's intents. */
  intent: number;
}

function dodgesOf({ dodged }: Monster, attacks: readonly string[]): number {
  return attacks.reduce((sum, attack) => sum + (dodged[attack] ?? 0), 0);
}

/** None for a monster that is no boss. A pack may change a boss's duel, and a mask that is left with no attack there goes. */
export function masksOn(content: Content, monster: Monster): Mask[] {
  const { bosses, rules } = content;
  if (!bosses.has(monster.kind)) return [];
  const needed = rules.bell.masks.dodges;
  const { intents } = enemyDefOf(content, monster.kind);
  const masks = bosses.get(monster.kind).masks.filter(({ intent }) => intents[intent]?.kind === 'Attack');
  return masks.map(({ attacks, intent }) => {
    const dodges = Math.min(needed, dodgesOf(monster, attacks));
    return { attack: nth(attacks, 1), attacks, dodges, needed, cracked: dodges === needed, intent };
  });
}

export function crackedIntents(content: Content, monster: Monster): number[] {
  return masksOn(content, monster).flatMap(({ cracked, intent }) => (cracked ? intent : []));
}

/** Tells of the mask that a dodge, just counted, has cracked. */
export function announceCrack(play: Play, boss: Monster, dodged: string): void {
  for (const [mask, { attack, attacks, needed }] of masksOn(play.content, boss).entries()) {
    if (!attacks.includes(dodged) || dodgesOf(boss, attacks) !== needed) continue;
    emit(play, 'maskCracked', { id: boss.id, attack, mask, ...monsterMiddle(boss) });
  }
}
