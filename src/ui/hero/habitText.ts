import type { Ability, Content } from '../../content/index.ts';
import type { Habit } from '../../entities/index.ts';
import type { Language } from '../../platform/language.ts';

export const HABITS: readonly Habit[] = ['double_slash', 'guardian_ward', 'auto_eat'];

export function habitText({ t }: Language, { abilities, rules }: Content, habit: Habit): string {
  if (habit === 'auto_eat') return t('habit.auto_eat.text', { hungryAt: rules.hero.hunger.hungryAt });
  const { cooldownMs, durationMs, mana } = abilities[habit];
  return t(`habit.${habit}.text`, {
    mana,
    cooldown: cooldownMs / 1000,
    duration: durationMs / 1000,
    strikes: abilities.double_slash.strikesMs.length,
    share: abilities.guardian_ward.guardShare,
  });
}

/** The gear that an ability needs, as in "a sword or a mace, and a shield". */
export function gearNeededText({ t }: Language, { abilities }: Content, ability: Ability): string {
  const { weapons, offHand } = abilities[ability];
  const weapon = t('habit.anyOf', { weapons: weapons.map((kind) => t(`gear.kind.${kind}`)) });
  return offHand ? t('habit.bothHands', { weapon, offHand: t(`gear.kind.${offHand}`) }) : weapon;
}
