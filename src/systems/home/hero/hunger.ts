import type { Content, ItemDef } from '../../../content/index.ts';
import type { Hero, Hunger, Stack } from '../../../entities/index.ts';
import { clamp, minBy } from '../../../rules/geometry.ts';
import { chance } from '../../../rules/rng.ts';
import { ticks } from '../../../rules/units.ts';
import { emit, type Play, type Stage } from '../../sim.ts';
import { takeOut } from './bag.ts';
import { afflict } from './debuffs.ts';

export function hungerOf({ rules }: Content, { satiation }: Hero): Hunger {
  if (satiation < rules.hero.hunger.weakBelow) return 'weak';
  return satiation <= rules.hero.hunger.hungryAt ? 'hungry' : 'fed';
}

/** How much more satiation there is room for. With none, food is refused. */
export function appetiteOf({ rules }: Content, { satiation }: Hero): number {
  return rules.hero.hunger.full - satiation;
}

export function changeSatiation(stage: Stage, by: number): void {
  const { content, hero } = stage;
  const before = hungerOf(content, hero);
  hero.satiation = clamp(hero.satiation + by, 0, content.rules.hero.hunger.full);
  const hunger = hungerOf(content, hero);
  if (hunger !== before) emit(stage, 'hungerChanged', { hunger });
}

/** Eats or drinks one of a stack. */
export function consume(stage: Stage, stack: Stack): void {
  const { content, hero, world } = stage;
  const { id, satiation, debuff, debuffChance } = content.items.get(stack.item);
  takeOut(content, hero, stack);
  emit(stage, 'itemUsed', { item: id });
  changeSatiation(stage, satiation);
  if (debuff && chance(world.home.rng.meals, debuffChance)) afflict(stage, debuff);
}

function isSafeFood({ kind, debuff }: ItemDef): boolean {
  return kind === 'food' && !debuff;
}

/** Only outside the village. A hungry hero eats the smallest safe meal in the bag. */
export function growHungry(play: Play): void {
  const { content, hero } = play;
  if (hero.ticks % ticks(content.rules.hero.hunger.everyMs) !== 0) return;
  changeSatiation(play, -1);
  if (!hero.habits.auto_eat || hungerOf(content, hero) === 'fed') return;
  const meals = hero.bag.filter(({ item }) => isSafeFood(content.items.get(item)));
  const meal = minBy(meals, ({ item }) => content.items.get(item).satiation);
  if (meal) consume(play, meal);
}
