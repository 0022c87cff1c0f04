import type { Content } from '../../content/index.ts';
import type { Hero } from '../../entities/index.ts';
import { baseGuard, modifier } from '../../rules/attributes.ts';

export interface HeroStats {
  guard: number;
  attackBonus: number;
  damageRoll: string;
  damageBonus: number;
  /** What the damage of actives is multiplied by. */
  activePower: number;
  maxSpirit: number;
}

export function statsOf({ rules: { combat }, items }: Content, hero: Hero): HeroStats {
  const { mainHand, ...armour } = hero.equipment;
  const worn = Object.values(armour).reduce((sum, gear) => sum + items.get(gear.item).guard + gear.enchant, 0);
  const damageBonus = modifier(hero.attributes.str) + (mainHand?.enchant ?? 0);
  return {
    guard: baseGuard(hero.attributes.dex, combat.guard) + worn,
    attackBonus: Math.floor(hero.level / combat.levelsPerAttackBonus) + damageBonus,
    damageRoll: (mainHand && items.get(mainHand.item).damageRoll) ?? combat.bareHandsRoll,
    damageBonus,
    activePower: 1 + combat.activeDamagePerIntModifier * modifier(hero.attributes.int),
    maxSpirit: hero.maxHp + combat.lanternSpirit,
  };
}
