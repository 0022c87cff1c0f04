/** What a thinking player does with the bank: buys and wears what gains most for its price, then sees the smith. */
import { type ItemDef, SLOTS } from '../../content/index.ts';
import type { Command, Gear } from '../../entities/index.ts';
import { minBy } from '../../rules/geometry.ts';
import { compareGear, enchantQuote, type HeroStats, heroOf, type Seen } from '../../systems/queries/index.ts';

/** In points of Guard. */
const WORTH = { attackBonus: 0.5, damageBonus: 1, maxSpirit: 0.2, power: 1 };

function worthOf({ guard, attackBonus, damageBonus, maxSpirit }: HeroStats): number {
  return guard + attackBonus * WORTH.attackBonus + damageBonus * WORTH.damageBonus + maxSpirit * WORTH.maxSpirit;
}

/** It keeps to its kind of weapon. */
function gainFrom(seen: Seen, gear: Gear): number {
  const { items, gear: powers } = seen.content;
  const { slot, kind } = items.get(gear.item);
  if (!slot) return 0;
  const { before, after, displaced, refusal } = compareGear(seen, gear);
  const losesWeapon = displaced.some(
    ({ item }) => items.get(item).slot === 'mainHand' && items.get(item).kind !== kind,
  );
  if (refusal || losesWeapon) return 0;
  const powersGained = Number(powers.has(gear.item)) - displaced.filter(({ item }) => powers.has(item)).length;
  return worthOf(after) - worthOf(before) + powersGained * WORTH.power;
}

/** The next thing to do; null once there is none. */
export function nextOutfitting(seen: Seen): Command | null {
  const { content, world } = seen;
  const index = heroOf(seen).bag.findIndex((stack) => gainFrom(seen, stack) > 0);
  if (index >= 0) return { type: 'equip', index };
  const gainOf = ({ id }: ItemDef): number => gainFrom(seen, { item: id, enchant: 0 });
  const wares = content.items.all().filter((item) => item.soldAt && item.price <= world.home.bank && gainOf(item) > 0);
  const ware = minBy(wares, (item) => item.price / gainOf(item));
  if (ware) return { type: 'buy', item: ware.id, count: 1 };
  const priceOf = (slot: (typeof SLOTS)[number]): number =>
    enchantQuote(seen, slot)?.credits ?? Number.POSITIVE_INFINITY;
  const slot = minBy(SLOTS, priceOf);
  // Half is kept toward the next piece.
  return slot && priceOf(slot) <= world.home.bank / 2 ? { type: 'enchant', slot } : null;
}
