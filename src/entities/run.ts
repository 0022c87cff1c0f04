import type { Effect, EffectOf } from '../content/index.ts';
import type { Rng } from '../rules/rng.ts';
import type { Assists } from './assists.ts';
import type { Build } from './build.ts';
import type { Duel } from './duel.ts';

export type Streams = Record<'packs' | 'loot' | 'combat' | 'deck' | 'offers' | 'minds' | 'drops' | 'finds', Rng>;

/** One of the lantern's choices. `level` is the level that it gives; 1 for a new card. */
export type OfferChoice =
  | { kind: 'weapon' | 'active' | 'passive'; id: string; level: number }
  | { kind: 'bounty'; id: 'mend' | 'purse' | 'coins'; amount: number };

export interface Lantern {
  embers: number;
  /** How often it has filled, and how many of those choices have been made. */
  filled: number;
  spent: number;
  /** How long the hero has been ready for a waiting offer. */
  readyTicks: number;
  rerollsUsed: number;
}

/** Effects that wait for a moment. */
export interface Pending {
  at: EffectOf<'later'>['at'];
  /** The card or relic that they come from. */
  source: string;
  effects: Effect[];
  target: number | null;
}

/** What a won duel has already paid, and the techniques to choose from. `extraGold` is part of `gold`. */
export interface Reward {
  gold: number;
  extraGold: number;
  relic: string | null;
  potion: string | null;
  cards: string[];
}

export interface OpenRoll {
  roll: number;
  bonus: number;
  above: number;
  passed: boolean;
}

/** The hero is at a stall, a campfire or an event. */
export interface Visit {
  fixture: number;
  /** How the event went. `named` has the cards, relics and potions that its effects fell on. */
  outcome: { option: string; roll: OpenRoll | null; named: string[] } | null;
}

/** The damage done by each card, relic and potion, by `weapon` and by `trait`. A shared Burn leaves fractions. */
export type DamageTally = Record<string, { fight: number; duel: number }>;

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
  reward: Reward | null;
  visit: Visit | null;
  /** The awakenings that have yet to be shown. */
  awakenings: string[];
  /** Each stops one blow in real time. */
  shields: number;
  pending: Pending[];
  /** How far each trigger that counts has got, by its source and moment. */
  counters: Record<string, number>;
  damage: DamageTally;
  /** The most help that it has had at any time. */
  assists: Assists;
  /** Only on a daily run, whose hero is lent. `ownHeroId` is who was in play before. */
  daily?: { date: string; ownHeroId: number | null };
  ending: Ending | null;
}

export function tallyDamage({ damage }: Run, source: string, mode: 'fight' | 'duel', amount: number): void {
  if (amount === 0) return;
  const row = damage[source] ?? { fight: 0, duel: 0 };
  damage[source] = { ...row, [mode]: row[mode] + amount };
}
