import type { Content, DuelEffect, Effect, Trigger } from '../../../content/index.ts';
import type { Build, Duel, DuelCard, Enemy, Hero, Run, TableCard, UntimedEvent } from '../../../entities/index.ts';
import type { Facts } from '../../conditions.ts';

/** The numbers from outside that cards go by. */
export interface CoreStats {
  act: number;
  night: number;
  maxSpirit: number;
  manaShieldPercent: number;
  openingBlock: number;
  /** What each turn gives, and how many turns a ring of the bell does. */
  energy: number;
  handSize: number;
  bellTurns: number;
  /** How many cards without Retain stay in the hand as a turn ends. */
  retainCards: number;
  /** The cards of the echo that is held. */
  echo: readonly TableCard[];
}

/** All that the rules of cards read and change: a small part of a world, as plain data. */
export interface CoreState {
  readonly hero: Pick<Hero, 'spirit' | 'mana'>;
  readonly run: Pick<Run, 'duel' | 'pending' | 'counters' | 'quarters'> & {
    build: Pick<Build, 'potions'>;
    bell: Pick<Run['bell'], 'charge'>;
  };
  /** The trait, gear, passives and relics. */
  readonly boons: readonly { id: string; triggers: readonly Trigger[] }[];
  readonly stats: CoreStats;
}

/** Where some effects come from, and what they were aimed at. */
export interface Cast {
  /** A card, relic, potion or choice. */
  source: string;
  /** An enemy; without it, or if it is dead, the current target. */
  target?: number | null;
  /** Only the damage of an Attack card, as it is played, is an attack: statuses change it and answer it. */
  isAttack?: boolean;
  /** The place in `build.deck` that the player chose. */
  card?: number;
  /** What the event that set them off knows, and the state does not. */
  facts?: Facts;
}

/** The effects that the core leaves to the outside. */
export type OuterEffect = Exclude<
  Effect,
  { kind: DuelEffect['kind'] | 'heal' | 'healPercent' | 'loseSpirit' | 'fillBell' | 'emptyBell' | 'later' }
>;

/**
 * The state, and all that the rules ask of the outside. `WorldCore` is the game's own; `DuelCopy` is the one that
 * previews and bots play on.
 */
export interface Core extends CoreState {
  readonly content: Content;
  /** Each event must come back to `answerDuelEvent`, in order, once the call that caused it has returned. */
  emit(event: UntimedEvent): void;
  shuffle(cards: readonly DuelCard[]): DuelCard[];
  /** An exploding d20, to lie open. */
  castDie(): number;
  /** Brings a monster of that kind on to the map; null if none comes. */
  spawn(monster: string, duel: Duel): Pick<Enemy, 'id' | 'position'> | null;
  kill(enemy: Enemy): void;
  /** Credits the damage to its source or, in their shares, to those that gave the status. */
  tally(damage: number, source: string, givers?: Record<string, number>): void;
  applyOuter(effect: OuterEffect, cast: Cast): void;
}
