import type { Content } from '../../../content/index.ts';
import type { Echo, EventFields } from '../../../entities/index.ts';
import type { Facts } from '../../conditions.ts';
import type { StatusBearer } from '../../realtime/combat/index.ts';

type AtHero<Type extends keyof EventFields> = Type extends unknown
  ? { type: Type } & Omit<EventFields[Type], 'x' | 'y'>
  : never;

/** An event of the echo's that happens where the hero is. */
export type HeroEvent = AtHero<
  | 'echoPlayed'
  | 'echoRoundStarted'
  | 'echoRing'
  | 'echoBlock'
  | 'echoSkip'
  | 'echoHaste'
  | 'echoAdded'
  | 'echoBell'
  | 'echoRolled'
  | 'dieExploded'
>;

/** One hit of a card. `hit` counts those of a volley from 0. */
export interface EchoHit {
  card: string;
  hit: number;
  damage: number;
  isRing: boolean;
}

export type FieldFacts = Pick<Facts, 'night' | 'spiritPercent' | 'bellFull' | 'healthPercent' | 'attacking'>;

/** All that an echo's beats ask of the outside. The game's own is the room; `echoWorth` has one of dummies. */
export interface EchoField<Foe extends StatusBearer = StatusBearer> {
  readonly content: Content;
  readonly echo: Echo;
  readonly hero: StatusBearer;
  /** The act's number. */
  readonly act: number;
  /** The living monsters within so many tiles of the hero or of that one, the nearest first. */
  foesWithin(tiles: number, from?: Foe): Foe[];
  /** What conditions know beyond the echo's own counts. */
  factsOf(foe?: Foe): FieldFacts;
  tell(event: HeroEvent): void;
  showBolt(card: string, hit: number, to: Foe, from?: Foe): void;
  /** Without a monster, the hero has gained it. */
  showStatus(card: string, status: string, amount: number, foe?: Foe): void;
  wound(foe: Foe, hit: EchoHit): void;
  /** Whether the hero had room for one. */
  gainShield(): boolean;
  hasten(ms: number): void;
  /** An exploding d20. */
  roll(): number;
  /** The die has exploded: every active is ready. */
  readyActives(): void;
}
