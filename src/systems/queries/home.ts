/** The questions about heroes, gear and the village. */
import type { Ability, Slot } from '../../content/index.ts';
import { currentHero, type Draft, type Gear, type Hero, type Hunger } from '../../entities/index.ts';
import { modifier } from '../../rules/attributes.ts';
import { afterDeath, xpForLevel } from '../../rules/experience.ts';
import { createRng } from '../../rules/rng.ts';
import { bandOf } from '../../rules/trade.ts';
import { type Comparison, isArmedFor, tryOn } from '../home/gear/index.ts';
import {
  type HeroStats,
  heroFrom,
  hungerOf,
  lightOf,
  type Regeneration,
  regenerationOf,
  type Sheet,
  sheetOf,
  specFrom,
  statsOf,
} from '../home/hero/index.ts';
import { type EnchantQuote, quoteFor, resalePrice, tidyName } from '../home/village/index.ts';
import { metresAt } from '../place/overworld/index.ts';
import { type BestiaryEntry, describeMonster } from '../realtime/monsters/index.ts';
import { keptOnDeath } from '../run/flow/index.ts';
import { type Seen, stageOf, watched } from '../sim.ts';

export type { Comparison } from '../home/gear/index.ts';
export type { Explained, HeroStats, Part } from '../home/hero/index.ts';
export { adjustmentOf, appetiteOf, talismanIn } from '../home/hero/index.ts';
export type { EnchantQuote } from '../home/village/index.ts';
export type { BestiaryEntry } from '../realtime/monsters/index.ts';

/** The hero in play; before there is one, the ready-made hero. */
export function heroOf({ content, world }: Seen): Hero {
  return currentHero(world) ?? heroFrom(content, content.readyMadeHero, 0, createRng('', 'unused'));
}

/** The hero that a draft would become. */
export function heroOfDraft({ content }: Seen, draft: Draft): Hero {
  return heroFrom(content, specFrom(content, draft, ''), 0, createRng('', 'unused'));
}

export function isFitName({ content }: Seen, name: string): boolean {
  return tidyName(content, name) !== null;
}

export function heroStats(seen: Seen, hero = heroOf(seen)): HeroStats {
  return statsOf(seen.content, hero, seen.world.run?.build);
}

/** The one stat that is asked for on every frame, without working out the rest. */
export function heroLight(seen: Seen): number {
  return lightOf(seen.content, heroOf(seen));
}

export function heroSheet(seen: Seen): Sheet {
  return sheetOf(seen.content, heroOf(seen), seen.world.run?.build);
}

/** The total XP at which the hero's level began, and at which the next does. */
export function levelBand(seen: Seen): { from: number; to: number } {
  const { levels } = seen.content.rules.hero;
  const { level } = heroOf(seen);
  return { from: xpForLevel(level, levels), to: xpForLevel(level + 1, levels) };
}

/** The XP and carried credits that dying now would lose, and the level that it would leave. */
export function deathCost(seen: Seen): { xp: number; credits: number; level: number } {
  const hero = heroOf(seen);
  const { xp, level } = afterDeath(hero, seen.content.rules.hero.levels);
  const { run } = seen.world;
  return { xp: hero.xp - xp, credits: run ? run.credits - keptOnDeath(seen.content, run) : 0, level };
}

export function guardBand({ content }: Seen, guard: number): string {
  return bandOf(guard, content.rules.hero.guardBands).id;
}

export function heroHunger(seen: Seen): Hunger {
  return hungerOf(seen.content, heroOf(seen));
}

export function heroRegeneration(seen: Seen): Regeneration | null {
  const stage = stageOf(watched(seen));
  return stage && regenerationOf(stage);
}

export function hasGearFor(seen: Seen, ability: Ability): boolean {
  return isArmedFor(seen.content, heroOf(seen), ability);
}

export function compareGear(seen: Seen, gear: Gear): Comparison {
  return tryOn(seen.content, heroOf(seen), gear, seen.world.run?.build);
}

/** null for what cannot be sold. */
export function sellPrice(seen: Seen, gear: Gear): number | null {
  return resalePrice(seen.content, heroOf(seen), gear);
}

export function enchantQuote(seen: Seen, slot: Slot): EnchantQuote | null {
  return quoteFor(seen.content, heroOf(seen), slot);
}

/** How the village's people take to the hero. */
export function greeting(seen: Seen): string {
  return bandOf(modifier(heroOf(seen).attributes.cha), seen.content.village.greetings).id;
}

/** How far east of the village's edge an x is. */
export function metresOut({ content }: Seen, x: number): number {
  return metresAt(content, x);
}

export function bestiary(seen: Seen): BestiaryEntry[] {
  const stage = stageOf(watched(seen));
  const known = seen.world.home.met.filter((id) => seen.content.monsters.has(id));
  return stage ? known.map((id) => describeMonster(stage, id)) : [];
}
