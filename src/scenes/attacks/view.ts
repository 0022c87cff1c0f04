import type { AttackDef } from '../../content/index.ts';
import { type Attack, type Hazard, type KindState, type Monster, middleOf } from '../../entities/index.ts';
import { alongArc, distance, type Point } from '../../rules/geometry.ts';
import type { Zone } from '../../rules/zones.ts';
import type { AttackKinds, DefOf } from '../../systems/queries/index.ts';
import { type Pose, pose } from '../actors/pose.ts';
import type { Puppet } from '../actors/puppet.ts';
import type { Particle } from '../effects/particles.ts';
import { mix } from '../paint/easing.ts';
import type { Picture } from '../paint/picture.ts';
import { paintPath } from './dangerShapes.ts';

/** An attack that is winding up or striking, as it is in this frame. */
export interface ShownAttack<Def extends AttackDef = AttackDef> {
  monster: Monster;
  attack: Attack;
  def: Def;
  zones: Zone[];
  /** How far the wind-up has come, from 0 to 1; 1 while it strikes. */
  due: number;
  tint: number;
}

/** How one kind of attack looks. Where it hurts is not said here: that comes from its zones. */
export interface AttackView<Def extends AttackDef = AttackDef> {
  /** Another view, for those entries of the kind that look different. */
  variant?(def: Def): AttackView<Def> | undefined;
  /** Each kind has an outline of its own. `raised` is this monster's turn of the arm, and `share` goes from 0 to 1. */
  windupPose(raised: number, share: number, ms: number): Pose;
  /** Leaves out the monster's own flourish. */
  plainWindup?: true;
  /** If not the monster's `usual` blow. */
  strikePose?(usual: Pose, ms: number): Pose;
  /** If not the strike's. */
  recoverPose?: Pose;
  /** Shows its zones as a spot on the floor, a wide band, or a band along which something runs. */
  shape?: 'spot' | 'band' | 'lane';
  /** How much of that shape is left once the strike has begun. */
  opacityInStrike?: number;
  /** Behind the attackers, in front of them, and on the screen over the numbers. */
  paintFill?(picture: Picture, threat: ShownAttack<Def>): void;
  paintMarks?(picture: Picture, threat: ShownAttack<Def>): void;
  paintLabel?(picture: Picture, threat: ShownAttack<Def>): void;
  /** In place of the plain puppet. */
  paintMonster?(picture: Picture, threat: ShownAttack<Def>, puppet: Puppet): void;
  /** As a share of its height, for one that rears up. */
  pipHeight?: number;
  kicksDust?: true;
  /** Thrown up as the strike begins. */
  particles?(middle: Point, feet: Point, def: Def): Particle[];
  /** By the name of each of the kind's motions. */
  hazards?: Record<string, HazardView>;
}

interface HazardView<State extends KindState = KindState> {
  paint(picture: Picture, hazard: Hazard<State>, at: Point): void;
  /** For one that is harmless until it lands: how full its zone is drawn, from 0 to 1. */
  due?(hazard: Hazard<State>): number;
}

type StatesOf<Kind extends keyof AttackKinds> = ReturnType<NonNullable<AttackKinds[Kind]['motions']>[number]['create']>;

/** The view of a kind, typed by that kind's rules. */
export type ViewOf<Kind extends keyof AttackKinds> = AttackView<DefOf<AttackKinds[Kind]['fields']>> &
  ([StatesOf<Kind>] extends [never]
    ? unknown
    : { hazards: { [State in StatesOf<Kind> as State['kind']]: HazardView<State> } });

/** A course through the air shows more plainly as it comes due. */
export function courseOf(picture: Picture, { monster, due }: ShownAttack): { shown: Picture; from: Point } {
  const shown = { ...picture, pen: picture.pen.faded(mix(0.5, 1, due)) };
  return { shown, from: middleOf(picture.game.drawnAt(monster.body), monster.size) };
}

export function paintArc(picture: Picture, threat: ShownAttack<AttackDef & { arcPx: number }>): void {
  const { attack, def, tint } = threat;
  if (attack.phase !== 'windup') return;
  const { shown, from } = courseOf(picture, threat);
  paintPath(shown, distance(from, attack.aim) + def.arcPx, tint, (share) =>
    alongArc(from, attack.aim, def.arcPx, share),
  );
}

export const DAZED = pose({ tilt: -7, stretch: -0.1, turns: { head: 16, arm: 14, tail: -25 } });
