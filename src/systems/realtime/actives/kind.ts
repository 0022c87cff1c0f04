import type { ActiveKindId, ActiveLevel } from '../../../content/index.ts';
import type { HeldActive } from '../../../entities/index.ts';
import type { Facing, Point } from '../../../rules/geometry.ts';
import type { Play } from '../../sim.ts';

export interface Fired {
  side: Facing;
  /** In pixels. */
  reach: number;
  /** If not from the hero. */
  from?: Point;
}

/** How one kind of active behaves in real time. */
export interface ActiveKind<Kind extends ActiveKindId> {
  /** Each tick, before `fire`. */
  tend?(play: Play, held: HeldActive, level: ActiveLevel<Kind>): void;
  /** Tried each tick once the cooldown is over. Returns null to wait for a better moment. */
  fire(play: Play, held: HeldActive, level: ActiveLevel<Kind>): Fired | null;
}
