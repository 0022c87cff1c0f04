import type { Content } from './content.ts';
import type { BossTrait, Stance } from './schemas/monsters.ts';

export function hasTrait({ bosses }: Content, monster: string, trait: BossTrait): boolean {
  return bosses.has(monster) && bosses.get(monster).traits.includes(trait);
}

/** Every attack that a monster has, in any phase and on any Night. */
export function allAttacksOf({ bosses, monsters }: Content, monster: string): string[] {
  const boss = bosses.has(monster) && bosses.get(monster);
  const later = boss ? [...boss.phases.flatMap(({ attacks }) => attacks), boss.extraPattern] : [];
  const weather = boss ? [boss, ...boss.phases].flatMap(({ weather }) => weather?.attack ?? []) : [];
  return [...new Set([...monsters.get(monster).attacks, ...later, ...weather])];
}

/** How it fights in the phase that it is in. Only a boss has one. */
export function stanceOf({ bosses }: Content, monster: { kind: string; bossPhase: number }): Stance | undefined {
  const boss = bosses.find(monster.kind);
  return monster.bossPhase > 0 ? boss?.phases[monster.bossPhase - 1] : boss;
}

/** The drawings that it takes on, beside its own. */
export function formsOf(boss: Stance & { phases: readonly Stance[] }): string[] {
  return [boss, ...boss.phases].flatMap(({ form }) => form ?? []);
}

/** The icon of the mask for this attack. An eruption in a comb is dodged in another way, so it has its own. */
export function maskIconOf({ attacks }: Pick<Content, 'attacks'>, id: string): string {
  const attack = attacks.get(id);
  return 'layout' in attack && attack.layout === 'comb' ? 'mask_comb' : `mask_${attack.kind}`;
}
