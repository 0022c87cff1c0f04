import type { ActiveDef, ActiveLevel } from '../../content/index.ts';
import type { HeldActive, Monster } from '../../entities/index.ts';
import type { Facing } from '../../rules/geometry.ts';
import { roundByChance } from '../../rules/rng.ts';
import { type Wound, woundMonster } from '../combat/index.ts';
import { statsOf } from '../hero/index.ts';
import type { Play } from '../sim.ts';

/** How one kind of active behaves in real time. */
export interface ActiveKind<Kind extends ActiveDef['kind']> {
  /** Tried each tick once the cooldown is over. Returns null to wait for a better moment. */
  fire(play: Play, held: HeldActive, level: ActiveLevel<Kind>): { side: Facing; reach: number } | null;
  /** Each tick while `activeTicks` lasts. */
  sustain?(play: Play, held: HeldActive, level: ActiveLevel<Kind>): void;
}

/** Cards never miss. */
export function woundByCard(
  play: Play,
  monster: Monster,
  card: string,
  damage: number,
  how: Pick<Wound, 'push' | 'from'>,
): void {
  const empowered = roundByChance(play.run.rng.combat, damage * statsOf(play.content, play.hero).activePower);
  woundMonster(play, monster, { damage: Math.max(1, empowered), by: card, ...how });
}
