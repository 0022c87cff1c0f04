import type { RecentHit } from './conjured.ts';

export interface HeldCard {
  id: string;
  level: number;
}

export interface HeldActive extends HeldCard {
  awakened: boolean;
  cooldownTicks: number;
  /** How much longer a lasting effect, such as an orbit, is out. */
  activeTicks: number;
  /** For how long the hero has done what its kind rewards: stood still, or been on the ground. */
  chargeTicks: number;
  recentHits: RecentHit[];
}

/** A plain card or a technique, which exist only in the deck. */
export interface DeckCard {
  id: string;
  upgraded: boolean;
}

/** Any card as it is dealt: a plain one, a technique, an active or an awakening. */
export interface TableCard extends HeldCard {
  upgraded?: boolean;
}

export interface Build {
  weaponLevel: number;
  actives: HeldActive[];
  passives: HeldCard[];
  /** All of the deck but the actives. */
  deck: DeckCard[];
  relics: string[];
  potions: string[];
}
