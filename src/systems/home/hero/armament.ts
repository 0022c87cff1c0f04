import type { Content, ItemDef } from '../../../content/index.ts';
import type { Hero } from '../../../entities/index.ts';

/** What the hero fights with at this moment. */
export interface Armament {
  /** null for bare hands, which is also what a bow with no arrows comes to. */
  weapon: ItemDef | null;
  enchant: number;
  ammo: ItemDef | null;
  outOfAmmo: boolean;
}

export function armamentOf({ items }: Content, { equipment: { mainHand }, ammo }: Hero): Armament {
  const weapon = mainHand ? items.get(mainHand.item) : null;
  const loaded = weapon?.ammoKind && ammo !== null ? items.get(ammo) : null;
  if (weapon?.ammoKind && loaded?.ammoKind !== weapon.ammoKind) {
    return { weapon: null, enchant: 0, ammo: null, outOfAmmo: true };
  }
  return { weapon, enchant: mainHand?.enchant ?? 0, ammo: loaded, outOfAmmo: false };
}
