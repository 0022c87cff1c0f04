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
