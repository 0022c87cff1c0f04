import { type ActiveDef, type Content, nth, WEAPON } from '../../content/index.ts';
import type { HeldCard } from '../../entities/index.ts';
import type { Language } from '../../platform/language.ts';
import { changeText } from './duelText.ts';

const MS_PER_SECOND = 1000;

/** By their keys under `stat` in the language table. */
type Stats = Record<string, number>;

function activeStats(active: ActiveDef, level: number): Stats {
  switch (active.kind) {
    case 'darts': {
      const { damage, count, range, cooldownMs } = nth(active.levels, level);
      return { damage, darts: count, reach: range, every: cooldownMs / MS_PER_SECOND };
    }
    case 'cone': {
      const { damage, reach, cooldownMs } = nth(active.levels, level);
      return { damage, reach, every: cooldownMs / MS_PER_SECOND };
    }
    case 'orbit': {
      const { damage, count, durationMs, cooldownMs } = nth(active.levels, level);
      return { damage, beads: count, lasts: durationMs / MS_PER_SECOND, every: cooldownMs / MS_PER_SECOND };
    }
  }
}

function weaponStats({ rules: { combat } }: Content, level: number): Stats {
  const { damage, reach } = nth(combat.weaponLevels, level);
  return {
    bonusDamage: damage,
    reach: Number((combat.melee.reach + reach).toFixed(2)),
    every: combat.attackIntervalMs / MS_PER_SECOND,
  };
}

function statsOf(content: Content, { id, level }: HeldCard): Stats {
  if (id === WEAPON) return weaponStats(content, level);
  if (content.actives.has(id)) return activeStats(content.actives.get(id), level);
  return nth(content.passives.get(id).levels, level).stats;
}

/** How a card of the build works in real time: its key under `fight` in the language table. */
export function fightKindOf(content: Content, id: string): string {
  if (id === WEAPON) return 'weapon';
  return content.actives.has(id) ? content.actives.get(id).kind : 'passive';
}

/** A build card's real-time numbers. With `before`, those that differ from it are shown as changes. */
export function statTexts(language: Language, content: Content, card: HeldCard, before?: HeldCard): string[] {
  const old = before && statsOf(content, before);
  return Object.entries(statsOf(content, card))
    .filter(([, value]) => value !== 0)
    .map(([stat, value]) => language.t(`stat.${stat}`, { value: changeText(language, value, old?.[stat]) }));
}
