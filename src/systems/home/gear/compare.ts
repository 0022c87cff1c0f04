import type { Content } from '../../../content/index.ts';
import type { Build, Gear, Hero, Refusal } from '../../../entities/index.ts';
import { type HeroStats, statsOf } from '../hero/index.ts';
import { slotsTakenBy, wear, whyNotWear } from './equip.ts';

export interface Comparison {
  before: HeroStats;
  after: HeroStats;
  /** What would go to the bag. */
  displaced: Gear[];
  refusal: Refusal | null;
}

/** Tries the gear on a copy of the hero, so that the comparison cannot disagree with the result. */
export function tryOn(content: Content, hero: Hero, gear: Gear, build?: Build): Comparison {
  const item = content.items.get(gear.item);
  // Of the bag only its ammunition bears on the figures, and a full one is tried on piece by piece.
  const copy = structuredClone({
    ...hero,
    bag: hero.bag.filter((stack) => content.items.get(stack.item).kind === 'ammo'),
  });
  // A bow is compared as if it had arrows.
  const arrow = content.items.all().find(({ kind, ammoKind }) => kind === 'ammo' && ammoKind === item.ammoKind);
  if (arrow) copy.bag.push({ item: arrow.id, count: 1, enchant: 0 });
  wear(content, copy, gear);
  return {
    before: statsOf(content, hero, build),
    after: statsOf(content, copy, build),
    displaced: slotsTakenBy(content, hero, item).flatMap((slot) => hero.equipment[slot] ?? []),
    refusal: whyNotWear(content, hero, item),
  };
}
