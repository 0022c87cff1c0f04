import type { Content } from './content.ts';
import type { BossTrait } from './schemas/monsters.ts';

export function hasTrait({ bosses }: Content, monster: string, trait: BossTrait): boolean {
  return bosses.has(monster) && bosses.get(monster).traits.includes(trait);
}

/** Every attack that a monster has, in any phase and on any Night. */
export function allAttacksOf({ bosses, monsters }: Content, monster: string): string[] {
  const boss = bosses.has(monster) && bosses.get(monster);
  const later = boss ? [...boss.phases.flatMap(({ attacks }) => attacks), boss.extraPattern] : [];
  return [...new Set([...monsters.get(monster).attacks, ...later])];
}
