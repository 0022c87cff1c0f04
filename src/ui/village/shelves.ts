import type { Content, ItemDef } from '../../content/index.ts';

export type Shelf = 'weapons' | 'armor' | 'supplies' | 'meals';

function shelfOf({ soldAt, slot, kind }: ItemDef): Shelf | null {
  if (!soldAt) return null;
  if (soldAt === 'inn') return 'meals';
  if (slot === 'mainHand' || kind === 'ammo') return 'weapons';
  return kind === 'armor' || kind === 'shield' ? 'armor' : 'supplies';
}

/** What is for sale there, the named gear first, and then in the item sheet's order. */
export function itemsOn(content: Content, shelf: Shelf): ItemDef[] {
  const isNamed = ({ id }: ItemDef): number => Number(content.gear.has(id));
  return content.items
    .all()
    .filter((item) => shelfOf(item) === shelf)
    .sort((a, b) => isNamed(b) - isNamed(a));
}

/** How many may be bought at one press. */
export function lotsOf({ slot, kind }: ItemDef): number[] {
  if (slot) return [1];
  return kind === 'ammo' ? [1, 20, 100] : [1, 3, 10];
}

const SHOP_SHELVES = ['weapons', 'armor', 'supplies'] as const;

/** The first with something to wear that the bank can pay for. */
export function firstShelf(content: Content, bank: number): Shelf {
  const isInReach = (shelf: Shelf): boolean => itemsOn(content, shelf).some(({ slot, price }) => slot && price <= bank);
  return SHOP_SHELVES.find(isInReach) ?? SHOP_SHELVES[0];
}
