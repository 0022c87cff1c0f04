import type { Content } from '../../../content/index.ts';
import type { Build, Hero } from '../../../entities/index.ts';
import type { Stage } from '../../sim.ts';
import { armamentOf } from './armament.ts';
import { boonsOf, loadoutOf } from './perks.ts';
import { guardOf, type Sheet, sheetOf, sheetWith } from './sheet.ts';

export interface HeroStats {
  guard: number;
  attackBonus: number;
  /** The weapon's dice, then the arrow's. */
  damageRolls: string[];
  damageBonus: number;
  /** What the damage of actives is multiplied by. */
  activePower: number;
  maxSpirit: number;
  maxMana: number;
  /** What the radius of the hero's light is multiplied by. */
  light: number;
}

export function lightOf(content: Content, { equipment }: Hero): number {
  return Object.values(equipment).reduce((light, { item }) => light + content.items.get(item).light, 1);
}

export function statsOf(content: Content, hero: Hero, build?: Build): HeroStats {
  return totalsOf(content, hero, sheetOf(content, hero, build));
}

function totalsOf(content: Content, hero: Hero, sheet: Sheet): HeroStats {
  const { weapon, ammo } = armamentOf(content, hero);
  return {
    guard: sheet.guard.total,
    attackBonus: sheet.attackBonus.total,
    damageRolls: [
      weapon?.damageRoll ?? content.rules.combat.bareHandsRoll,
      ...(ammo?.damageRoll ? [ammo.damageRoll] : []),
    ],
    damageBonus: sheet.damageBonus.total,
    activePower: sheet.activePower.total,
    maxSpirit: sheet.maxSpirit.total,
    maxMana: sheet.maxMana.total,
    light: lightOf(content, hero),
  };
}

/** With what the run's passives and relics add. */
export function statsNow(stage: Stage): HeroStats {
  const { content, hero } = stage;
  return totalsOf(content, hero, sheetWith(content, hero, loadoutOf(stage).boons));
}

/** For when only Guard is wanted, which is far less to add up. */
export function guardNow(stage: Stage): number {
  return guardOf(stage.content, stage.hero, loadoutOf(stage).boons).total;
}

/** Without what a run adds. */
export function ownGuard(content: Content, hero: Hero): number {
  return guardOf(content, hero, boonsOf({ content, hero })).total;
}

export function refill(content: Content, hero: Hero): void {
  const { maxSpirit, maxMana } = statsOf(content, hero);
  hero.spirit = maxSpirit;
  hero.mana = maxMana;
}

/** For when a maximum may have fallen. */
export function trimToMaximums(content: Content, hero: Hero): void {
  const { maxSpirit, maxMana } = statsOf(content, hero);
  hero.spirit = Math.min(hero.spirit, maxSpirit);
  hero.mana = Math.min(hero.mana, maxMana);
}
