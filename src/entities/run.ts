import type { Rng } from '../rules/rng.ts';
import type { Duel } from './duel.ts';

export type Streams = Record<'packs' | 'loot' | 'combat' | 'deck' | 'offers' | 'minds' | 'drops', Rng>;

export interface HeldCard {
  id: string;
  level: number;
}

export interface HeldActive extends HeldCard {
  cooldownTicks: number;
  /** How much longer a lasting effect, such as an orbit, is out. */
  activeTicks: number;
  /** The monsters that a lasting effect has just hit, and when it may hit each again. */
  recentHits: { monster: number; untilTick: number }[];
}

export interface Build {
  weaponLevel: number;
  actives: HeldActive[];
  passives: HeldCard[];
  /** Cards won in duels, which exist only in the deck. */
  techniques: string[];
}

/** One of the lantern's choices. `level` is the level that it gives; 1 for a new card. */
export type OfferChoice =
  | { kind: 'weapon' | 'active' | 'passive'; id: string; level: number }
  | { kind: 'bounty'; id: 'mend' | 'purse'; amount: number };

export interface Lantern {
  embers: number;
  /** How often it has filled, and how many of those choices have been made. */
  filled: number;
  spent: number;
  /** How long the hero has been ready for a waiting offer. */
  readyTicks: number;
}

export type Outcome = 'cleared' | 'extracted' | 'died';

/** A monster's id in the sheet, or something else that kills. */
export type Cause =
  | { kind: 'monster'; monster: string }
  | { kind: 'debuff'; debuff: string }
  | { kind: 'spikes' }
  | { kind: 'log' }
  | { kind: 'gaveUp' };

export interface Ending {
  outcome: Outcome;
  cause: Cause | null;
  /** `dying` plays the death; `revive` waits on a talisman's owner; `result` shows the summary and goes on by itself. */
  phase: 'dying' | 'revive' | 'result';
  ticksLeft: number;
  banked: number;
}

/** What lasts one run. */
export interface Run {
  /** Down through the acts, or a trip to the Wilds. */
  kind: 'descent' | 'wilds';
  seed: string;
  night: number;
  act: number;
  rng: Streams;
  /** All the time played, and the act's clock, which stops in duels and menus. */
  ticks: number;
  clockTicks: number;
  quarters: number;
  maxQuarters: number;
  credits: number;
  creditsBeforeAct: number;
  bossesBeaten: number;
  gold: number;
  kills: number;
  /** What it has earned the hero and what its deaths have cost. */
  xp: { gained: number; lost: number; levelsLost: number };
  /** In the Wilds. */
  farthestMetres: number;
  build: Build;
  lantern: Lantern;
  offer: OfferChoice[] | null;
  duel: Duel | null;
  /** A won duel's gold, already paid, and the techniques to choose from. */
  reward: { gold: number; cards: string[] } | null;
  ending: Ending | null;
}
