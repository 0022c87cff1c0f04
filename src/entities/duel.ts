import type { Intent, Status } from '../content/index.ts';
import type { Point } from '../rules/geometry.ts';

export interface DuelCard {
  /** Tells copies apart within one duel. */
  uid: number;
  /** A plain card, a technique or an active. */
  id: string;
  level: number;
}

export interface Fighter {
  block: number;
  statuses: Partial<Record<Status, number>>;
}

/** The duel face of a monster on the map; `id` is that monster's. It is dead at 0 HP, and stays in the list. */
export interface Enemy extends Fighter {
  id: number;
  hp: number;
  maxHp: number;
  intents: Intent[];
  intentIndex: number;
  /** Where it stands for the duel; null until the hero has landed. */
  mark: Point | null;
}

export type DuelKind = 'duel' | 'elite' | 'boss';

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
}
