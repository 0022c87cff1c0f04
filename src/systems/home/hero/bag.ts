import type { Content } from '../../../content/index.ts';
import type { Hero, Stack } from '../../../entities/index.ts';
import { meanOf } from '../../../rules/dice.ts';
import { minBy } from '../../../rules/geometry.ts';

/** A choice that is still good is never overridden; otherwise the hardest-hitting stack is taken. */
export function settleAmmo({ items }: Content, hero: Hero): void {
  if (!hero.bag.some(({ item }) => item === hero.ammo)) hero.ammo = null;
  const wanted = hero.equipment.mainHand && items.get(hero.equipment.mainHand.item).ammoKind;
  if (!wanted || (hero.ammo !== null && items.get(hero.ammo).ammoKind === wanted)) return;
  const usable = hero.bag
    .map(({ item }) => items.get(item))
    .filter(({ kind, ammoKind }) => kind === 'ammo' && ammoKind === wanted);
  hero.ammo = minBy(usable, ({ damageRoll }) => (damageRoll ? -meanOf(damageRoll) : 0))?.id ?? hero.ammo;
}

export function stow(content: Content, hero: Hero, { item, count, enchant }: Stack): void {
  const stack = hero.bag.find((stack) => stack.item === item);
  if (content.items.get(item).slot)
    hero.bag.push(...Array.from({ length: count }, () => ({ item, count: 1, enchant })));
  else if (stack) stack.count += count;
  else hero.bag.push({ item, count, enchant: 0 });
  settleAmmo(content, hero);
}

export function takeOut(content: Content, hero: Hero, stack: Stack, count = 1): void {
  stack.count -= count;
  if (stack.count === 0) hero.bag = hero.bag.filter((other) => other !== stack);
  settleAmmo(content, hero);
}

/** The place in the bag of what would revive the hero, or -1. */
export function talismanIn({ items }: Content, bag: readonly Stack[]): number {
  return bag.findIndex(({ item }) => items.get(item).kind === 'talisman');
}
