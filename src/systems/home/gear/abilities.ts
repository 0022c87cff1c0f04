import type { Ability, Content } from '../../../content/index.ts';
import type { Hero } from '../../../entities/index.ts';
import { ticks } from '../../../rules/units.ts';
import { emit, type Stage } from '../../sim.ts';

/** Whether the hero holds what the ability needs. */
export function isArmedFor({ abilities, items }: Content, { equipment }: Hero, ability: Ability): boolean {
  const [main, off] = [equipment.mainHand, equipment.offHand].map((gear) => gear && items.get(gear.item).kind);
  const { weapons, offHand } = abilities[ability];
  return weapons.some((kind) => kind === main) && (offHand === undefined || offHand === off);
}

/** Whether it is switched on, cooled, armed for and can be paid for. */
export function isReadyFor({ content, hero }: Stage, ability: Ability): boolean {
  const isCool = hero.abilities[ability].cooldownTicks === 0;
  const canPay = hero.mana >= content.abilities[ability].mana;
  return hero.habits[ability] && isCool && canPay && isArmedFor(content, hero, ability);
}

export function invoke(stage: Stage, ability: Ability): void {
  const { content, hero } = stage;
  const { cooldownMs, durationMs, mana } = content.abilities[ability];
  hero.abilities[ability] = { cooldownTicks: ticks(cooldownMs), activeTicks: ticks(durationMs) };
  hero.mana -= mana;
  emit(stage, 'abilityUsed', { ability });
  if (mana > 0) emit(stage, 'manaSpent', { amount: mana });
}

export function castWard(stage: Stage): void {
  if (isReadyFor(stage, 'guardian_ward')) invoke(stage, 'guardian_ward');
}

/** The ward lasts only while its gear is held. */
export function dropUnarmedWard(content: Content, hero: Hero): void {
  if (!isArmedFor(content, hero, 'guardian_ward')) hero.abilities.guardian_ward.activeTicks = 0;
}

export function coolAbilities({ hero }: Stage): void {
  for (const timers of Object.values(hero.abilities)) {
    timers.cooldownTicks = Math.max(0, timers.cooldownTicks - 1);
    timers.activeTicks = Math.max(0, timers.activeTicks - 1);
  }
}
