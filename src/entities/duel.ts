import type { Intent, Status, Trigger } from '../content/index.ts';
import type { Point } from '../rules/geometry.ts';
import type { TableCard } from './build.ts';

export interface DuelCard extends TableCard {
  /** Tells copies apart within one duel. */
  uid: number;
}

export type Statuses = Partial<Record<Status, number>>;

export interface Fighter {
  block: number;
  statuses: Statuses;
  /** How much of each status came from which card or relic, so that they share its damage. */
  givers: Partial<Record<Status, Record<string, number>>>;
}

/** The duel face of a monster on the map; `id` is that monster's. It is dead at 0 HP, and stays in the list. */
export interface Enemy extends Fighter {
  id: number;
  hp: number;
  maxHp: number;
  intents: Intent[];
  intentIndex: number;
  /** Called into this duel by another, and gone when no such other is left. */
  minion: boolean;
  /** How often the moment of its rule has come. */
  ruleCount: number;
  /** Where it stands for the duel; null until the hero has landed. */
  mark: Point | null;
}

export type DuelKind = 'duel' | 'elite' | 'boss' | 'bell';

/** Winning a bell's duel brings no reward, no blessing and no trigger. */
export function paysOut(kind: DuelKind): boolean {
  return kind !== 'bell';
}

export interface Duel {
  kind: DuelKind;
  room: number;
  /** In `opening` the fighters take their places; in `won` the last death plays. */
  phase: 'opening' | 'hero' | 'enemies' | 'won';
  phaseTicks: number;
  round: number;
  energy: number;
  hero: Fighter;
  enemies: Enemy[];
  targetId: number;
  /** The enemies that have yet to act this round. */
  toAct: number[];
  /** The next card drawn is the first. */
  drawPile: DuelCard[];
  hand: DuelCard[];
  discardPile: DuelCard[];
  /** Out of this duel: what was exhausted, and the Powers. */
  exhaustPile: DuelCard[];
  /** What the Powers that have been played go on doing. */
  powers: { card: DuelCard; triggers: Trigger[] }[];
  /** The uids of the cards played this turn. */
  played: number[];
  nextUid: number;
}
