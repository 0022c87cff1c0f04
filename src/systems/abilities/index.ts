import type { Ability, Content } from '../../content/index.ts';
import type { Hero } from '../../entities/index.ts';
import { ticks } from '../../rules/units.ts';
import { emit, type Stage } from '../sim.ts';

/** Whether the hero holds what the ability needs. */
export function isArmedFor({ abilities, items }: Content, { equipment }: Hero, ability: Ability): boolean {
  const [main, off] = [equipment.mainHand, equipment.offHand].map((gear) => gear && items.get(gear.item).kind);
  const { weapons, offHand } = abilities[ability];
  return weapons.some((kind) => kind === main) && (offHand === undefined || offHand === off);
}

/** Uses an ability if it is switched on, ready, armed for and can be paid for. Returns whether it did. */
export function tryAbility(stage: Stage, ability: Ability): boolean {
  const { content, hero } = stage;
  const { cooldownMs, durationMs, mana } = content.abilities[ability];
  const isReady = hero.habits[ability] && hero.abilities[ability].cooldownTicks === 0 && hero.mana >= mana;
  if (!isReady || !isArmedFor(content, hero, ability)) return false;
  hero.abilities[ability] = { cooldownTicks: ticks(cooldownMs), activeTicks: ticks(durationMs) };
  hero.mana -= mana;
  emit(stage, 'abilityUsed', { ability });
  if (mana > 0) emit(stage, 'manaSpent', { amount: mana });
  return true;
}

export function castWard(stage: Stage): void {
  tryAbility(stage, 'guardian_ward');
}

export function coolAbilities({ hero }: Stage): void {
  for (const timers of Object.values(hero.abilities)) {
    timers.cooldownTicks = Math.max(0, timers.cooldownTicks - 1);
    timers.activeTicks = Math.max(0, timers.activeTicks - 1);
  }
}
