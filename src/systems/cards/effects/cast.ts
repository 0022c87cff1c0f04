import type { Effect, EffectOf } from '../../../content/index.ts';
import type { Refusal } from '../../../entities/index.ts';
import type { Play } from '../../sim.ts';

/** Where some effects come from, and what they were aimed at. */
export interface Cast {
  /** A card, relic, potion or choice. */
  source: string;
  /** An enemy; without it, or if it is dead, the current target. */
  target?: number | null;
  /** Only the damage of an Attack card, as it is played, is an attack: statuses change it and Thorns answer it. */
  isAttack?: boolean;
  /** The place in `build.deck` that the player chose. */
  card?: number;
}

export interface EffectKind<Kind extends Effect['kind']> {
  apply(play: Play, effect: EffectOf<Kind>, cast: Cast): void;
  /** Why it is not worth paying for, or cannot be paid, just now. */
  refusal?(play: Play, effect: EffectOf<Kind>): Refusal | false;
}

export type EffectKinds<Kinds extends Effect['kind']> = { [Kind in Kinds]: EffectKind<Kind> };
