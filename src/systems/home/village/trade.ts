import type { Content } from '../../../content/index.ts';
import {
  type CommandOf,
  type Gear,
  type Hero,
  MOST_BAG_ENTRIES,
  type Refusal,
  type Stack,
} from '../../../entities/index.ts';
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

function handOver(stage: Stage, stack: Stack, each: number): Refusal | null {
  const { home } = stage.world;
  const credits = each * stack.count;
  if (credits > home.bank) return 'notEnoughCredits';
  const isGear = stage.content.items.get(stack.item).slot !== undefined;
  if (isGear && stage.hero.bag.length + stack.count > MOST_BAG_ENTRIES) return 'bagFull';
  home.bank -= credits;
  stow(stage.content, stage.hero, stack);
  emit(stage, 'itemBought', { ...stack, credits });
  return null;
}

export function buy(stage: Stage, { item, count }: CommandOf<'buy'>): Refusal | null {
  const { items } = stage.content;
  if (!items.has(item) || !items.get(item).soldAt || !isCount(count)) return 'noSuchChoice';
  return handOver(stage, { item, count, enchant: 0 }, items.get(item).price);
}

/** Like things sold at one price share a place. With no place left, the oldest goes, and what is enchanted goes last. */
function keepForBuyBack({ content, hero }: Stage, sale: Stack, price: number): void {
  const { sold = [] } = hero;
  const like = sold.find((kept) => kept.item === sale.item && kept.enchant === sale.enchant && kept.price === price);
  const older = sold.filter((kept) => kept !== like);
  while (older.length >= content.village.buyBackPlaces) {
    const plain = older.findLastIndex(({ enchant }) => enchant === 0);
    older.splice(plain < 0 ? older.length - 1 : plain, 1);
  }
  hero.sold = [{ ...sale, count: sale.count + (like?.count ?? 0), price }, ...older];
}

export function sell(stage: Stage, { index, count }: CommandOf<'sell'>): Refusal | null {
  const { content, hero, world } = stage;
  const stack = hero.bag[index];
  if (!stack || !isCount(count) || count > stack.count) return 'noSuchChoice';
  const each = resalePrice(content, hero, stack);
  if (each === null) return 'cannotSell';
  const sale = { item: stack.item, count, enchant: stack.enchant };
  world.home.bank += each * count;
  takeOut(content, hero, stack, count);
  keepForBuyBack(stage, sale, each);
  emit(stage, 'itemSold', { ...sale, credits: each * count });
  return null;
}

/** At the price that Rica paid. Each hero has its own, or gear could pass from one hero to another. */
export function buyBack(stage: Stage, { index, count }: CommandOf<'buyBack'>): Refusal | null {
  const { sold = [] } = stage.hero;
  const sale = sold[index];
  if (!sale || !isCount(count) || count > sale.count) return 'noSuchChoice';
  const refusal = handOver(stage, { item: sale.item, count, enchant: sale.enchant }, sale.price);
  if (refusal) return refusal;
  sale.count -= count;
  if (sale.count === 0) sold.splice(index, 1);
  return null;
}

/** The inn asks nothing for a bed and a plain meal. */
export function rest(stage: Stage): null {
  refill(stage.content, stage.hero);
  emit(stage, 'heroRested', {});
  changeSatiation(stage, stage.content.rules.hero.hunger.full);
  return null;
}
