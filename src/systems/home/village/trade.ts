import type { Content } from '../../../content/index.ts';
import type { CommandOf, Gear, Hero, Refusal } from '../../../entities/index.ts';
import { haggled } from '../../../rules/trade.ts';
import { emit, type Stage } from '../../sim.ts';
import { changeSatiation, refill, stow, takeOut } from '../hero/index.ts';

function isCount(count: number): boolean {
  return Number.isSafeInteger(count) && count > 0;
}

/** What Rica pays for one; null for what she will not take. */
export function resalePrice({ items, village }: Content, hero: Hero, { item }: Gear): number | null {
  const { price, sellable } = items.get(item);
  const offered = (price * village.sellPercent) / 100;
  return sellable ? haggled(offered, hero.attributes.cha, village.percentPerChaModifier, 'received') : null;
}

export function buy(stage: Stage, { item, count }: CommandOf<'buy'>): Refusal | null {
  const { content, hero, world } = stage;
  if (!content.items.has(item) || !content.items.get(item).soldAt || !isCount(count)) return 'noSuchChoice';
  const credits = content.items.get(item).price * count;
  if (credits > world.home.bank) return 'notEnoughCredits';
  world.home.bank -= credits;
  stow(content, hero, { item, count, enchant: 0 });
  emit(stage, 'itemBought', { item, count, credits });
  return null;
}

export function sell(stage: Stage, { index, count }: CommandOf<'sell'>): Refusal | null {
  const { content, hero, world } = stage;
  const stack = hero.bag[index];
  if (!stack || !isCount(count) || count > stack.count) return 'noSuchChoice';
  const each = resalePrice(content, hero, stack);
  if (each === null) return 'cannotSell';
  world.home.bank += each * count;
  takeOut(content, hero, stack, count);
  emit(stage, 'itemSold', { item: stack.item, count, credits: each * count });
  return null;
}

/** The inn asks nothing for a bed and a plain meal. */
export function rest(stage: Stage): null {
  refill(stage.content, stage.hero);
  emit(stage, 'heroRested', {});
  changeSatiation(stage, stage.content.rules.hero.hunger.full);
  return null;
}
