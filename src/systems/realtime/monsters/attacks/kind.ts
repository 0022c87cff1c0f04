import type { z } from 'zod';
import type { AttackDef } from '../../../../content/index.ts';
import {
  type Attack,
  defineState,
  type Hazard,
  type KindState,
  type Monster,
  newId,
  type StateOf,
} from '../../../../entities/index.ts';
import { boxAround, type Point } from '../../../../rules/geometry.ts';
import type { Zone } from '../../../../rules/zones.ts';
import { heroMiddle } from '../../../place/movement/index.ts';
import { type Terrain, terrainOf } from '../../../place/terrain/index.ts';
import type { Play } from '../../../sim.ts';
import { breakHazard, landBlow, monsterMiddle } from '../../combat/index.ts';

/** The attack's entry in attacks.json, as its kind's schema reads it. */
export type DefOf<Fields extends z.ZodRawShape> = AttackDef & z.output<z.ZodObject<Fields>>;

/** One kind of monster attack. Lengths in its fields are in tiles, unless a name ends in Px. */
export interface AttackKind<Fields extends z.ZodRawShape = z.ZodRawShape, Def = DefOf<Fields>> {
  /** What an entry in attacks.json has beyond the fields of every attack. */
  fields: Fields;
  /** How the hazards that it launches move. */
  motions?: readonly HazardMotion[];
  /** Where it would go if it began now; null if it has no way to the hero. */
  aim(play: Play, monster: Monster, def: Def): Point | null;
  strikeTicks(def: Def, attack: Attack): number;
  /** Each tick of the strike; `attack.ticks` counts from 1. */
  strike(play: Play, monster: Monster, attack: Attack, def: Def): void;
  /** All that it is known to threaten, timed from the start of the strike. */
  zones(terrain: Terrain, monster: Monster, attack: Attack, def: Def): Zone[];
}

export function defineAttack<Fields extends z.ZodRawShape, const Motions extends readonly HazardMotion[] = []>(
  kind: AttackKind<Fields> & { motions?: Motions },
): AttackKind<Fields> & { motions?: Motions } {
  return kind;
}

/** A hazard that has yet to be launched. */
export type Shot<State extends KindState = KindState> = Omit<Hazard<State>, 'id' | 'blow'>;

interface MotionRules<State extends KindState> {
  /** Cards that break shots break these; one on the floor takes holy ground. */
  airborne: boolean;
  /** Each tick, once `ticksLeft` has been counted down. */
  step(play: Play, hazard: Hazard<State>): void;
  zone(terrain: Terrain, hazard: Shot<State>): Zone;
}

export interface HazardMotion extends MotionRules<KindState> {
  kind: string;
  schema: z.ZodObject;
}

/** A way for a hazard to move: its name in saves, the state that it keeps there, and its rules. */
export function defineMotion<const Name extends string, Shape extends z.ZodRawShape>(
  name: Name,
  shape: Shape,
  rules: NoInfer<MotionRules<StateOf<Name, Shape>>>,
) {
  return { ...defineState(name, shape), ...rules };
}

export function launch(play: Play, { blow }: Attack, { look, x, y, size, motion, ticksLeft }: Shot): void {
  play.place.hazards.push({ id: newId(play.world), look, x, y, size: { ...size }, motion, blow, ticksLeft });
}

/** A hazard is used up by the blow that it lands. */
export function touchHero(play: Play, hazard: Hazard): void {
  if (landBlow(play, hazard.blow, boxAround(hazard, hazard.size))) breakHazard(play, hazard);
}

export function seesHero(play: Play, monster: Monster): boolean {
  return terrainOf(play).isClear(monsterMiddle(monster), heroMiddle(play));
}
