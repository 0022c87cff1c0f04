import type { Content } from '../../content/index.ts';
import type { Language } from '../../platform/language.ts';
import { TICK_MS, ticks } from '../../rules/units.ts';
import { hasGearFor, heroHunger, heroOf, heroSheet, type Seen } from '../../systems/queries/index.ts';
import { debuffText } from '../items/itemText.ts';
import type { Tip } from '../parts/Tooltip.tsx';
import { habitText } from './habitText.ts';

/** Something that holds for the hero just now. */
export interface HeroState {
  kind: 'hunger' | 'debuff' | 'ward' | 'slash' | 'ammo';
  /** The hunger, debuff, ability or item. */
  id: string;
  harmful: boolean;
  /** Satiation, doses, Guard or arrows. */
  amount: number;
  /** In whole seconds, so that it changes no more often than it is read. */
  time?: { left: number; of: number };
}

function timeOf(ticksLeft: number, length: number): HeroState['time'] {
  const seconds = (count: number): number => Math.ceil((count * TICK_MS) / 1000);
  return { left: seconds(ticksLeft), of: seconds(length) };
}

export function heroStatesOf(seen: Seen): HeroState[] {
  const { abilities, items } = seen.content;
  const hero = heroOf(seen);
  const found: HeroState[] = [];

  const { mainHand } = hero.equipment;
  const weapon = mainHand && items.get(mainHand.item);
  if (weapon?.ammoKind) {
    const quiver = hero.bag.find(({ item }) => item === hero.ammo);
    found.push({ kind: 'ammo', id: quiver?.item ?? weapon.id, harmful: !quiver, amount: quiver?.count ?? 0 });
  }
  if (hero.habits.double_slash && hasGearFor(seen, 'double_slash')) {
    const time = timeOf(hero.abilities.double_slash.cooldownTicks, ticks(abilities.double_slash.cooldownMs));
    found.push({ kind: 'slash', id: 'double_slash', harmful: false, amount: 0, time });
  }
  const { activeTicks } = hero.abilities.guardian_ward;
  if (activeTicks > 0) {
    const amount = heroSheet(seen).guard.parts.find(({ source }) => source === 'ward')?.value ?? 0;
    const time = timeOf(activeTicks, ticks(abilities.guardian_ward.durationMs));
    found.push({ kind: 'ward', id: 'guardian_ward', harmful: false, amount, time });
  }
  const hunger = heroHunger(seen);
  if (hunger !== 'fed') found.push({ kind: 'hunger', id: hunger, harmful: true, amount: hero.satiation });
  for (const { id, doses, ticks: suffered, length } of hero.debuffs) {
    found.push({ kind: 'debuff', id, harmful: true, amount: doses, time: timeOf(length - suffered, length) });
  }
  return found;
}

export function timeLeftText({ t }: Language, seconds: number): string {
  if (seconds < 60) return t('condition.seconds', { seconds });
  return t('condition.minutes', { minutes: Math.floor(seconds / 60), seconds: seconds % 60 });
}

export function heroStateTip(language: Language, content: Content, { kind, id, amount, time }: HeroState): Tip {
  const { t } = language;
  const clock = timeLeftText(language, time?.left ?? 0);
  switch (kind) {
    case 'hunger':
      return {
        title: t(`sheet.hunger.${id}`),
        text: t(`condition.hunger.${id}`, { ...content.rules.hero.hunger, satiation: amount }),
      };
    case 'debuff':
      return {
        title: t('condition.debuff', { debuff: t(`debuff.${id}`), count: amount, clock }),
        text: debuffText(language, content, id, amount),
      };
    case 'ward':
      return {
        title: t('condition.ward', { guard: amount, clock }),
        text: habitText(language, content, 'guardian_ward'),
      };
    case 'slash':
      return {
        title: time?.left ? t('condition.slashSoon', { clock }) : t('condition.slashReady'),
        text: habitText(language, content, 'double_slash'),
      };
    case 'ammo':
      return amount > 0
        ? { title: t('condition.ammo', { item: t(`item.${id}`), amount }), text: t('gear.note.ammo') }
        : {
            title: t('condition.noAmmo'),
            text: t('condition.bareHanded', { dice: content.rules.combat.bareHandsRoll }),
          };
  }
}
