import { type ActorLook, type Content, USUAL_ACTOR_LOOK } from '../../content/index.ts';
import type { ArtManifest, Rig } from '../../platform/art.ts';
import type { Facing, Point } from '../../rules/geometry.ts';
import { INK, mixColours, WHITE } from '../paint/colours.ts';
import { easeOut, mix, noise, progress, radians } from '../paint/easing.ts';
import type { Pen, Stamp } from '../paint/pen.ts';
import type { Pose } from './pose.ts';
import { buildOf, jointOf, type ScaledRig } from './rig.ts';

const SCATTER = { px: 40, risePx: 26, spin: 3 };
/** Each tint costs the canvas renderer a copy of every part. */
const INK_STEPS = 8;
const AFTERIMAGES = [
  { share: 1, alpha: 0.1 },
  { share: 0.5, alpha: 0.22 },
];
const EDGE_SHIFTS = {
  plain: [{ x: 0, y: 0 }],
  bold: [-1.6, 1.6].flatMap((x) => [-1.6, 1.6].map((y) => ({ x, y }))),
};

export interface Puppet {
  rig: ScaledRig;
  pose: Pose;
  feet: Point;
  facing: Facing;
  scale?: number;
  /** The colour of a halo or a warning round it. */
  edge?: { tint: number; alpha: number };
  /** Its edge is twice as wide, and solid. */
  isBold?: boolean;
  flash?: number;
  tint?: number;
  /** A part that is drawn some other way. */
  without?: string;
  /** From 0 to 1: how far it has turned to ink, and how far its parts have flown apart and faded. */
  ink?: number;
  scatter?: number;
  /** How far sideways its parts are thrown as they scatter. */
  thrownPx?: number;
}

export function actorLookOf({ actorLooks }: Content, id: string): ActorLook {
  return actorLooks.find(id) ?? USUAL_ACTOR_LOOK;
}

export function rigOf(art: ArtManifest, id: string): Rig {
  const rig = art.rigs[id];
  if (!rig) throw new Error(`There is no actor "${id}" in the baked art`);
  return rig;
}

/** Every field is written out: copying a stamp by a spread costs more than all the sums that place it. */
type PartStamp = Required<Omit<Stamp, 'shades' | 'multiplies' | 'abuts' | 'clip'>> & { silhouette: string | null };

function placedParts(puppet: Puppet): PartStamp[] {
  const { rig, pose, feet, facing, scale = 1, ink = 0, scatter = 0, thrownPx = 0, flash = 0, without } = puppet;
  const build = buildOf(rig, pose);
  const flown = easeOut(scatter);
  const tint = mixColours(puppet.tint ?? WHITE, INK, Math.round(ink * INK_STEPS) / INK_STEPS);
  const alpha = 1 - progress(scatter - 0.5, 0.5);
  const stray = (index: number, axis: number): number => (flown === 0 ? 0 : (2 * noise(index, axis) - 1) * flown);
  const parts = without ? rig.parts.filter(({ name }) => name !== without) : rig.parts;
  return parts.map((part, index) => {
    const joint = jointOf(rig, part, pose, build);
    // A stretch is along the puppet's height, however the part is turned in it.
    const across = Math.sin(joint.turn - radians(pose.tilt)) ** 2;
    return {
      name: part.frame,
      silhouette: part.silhouette,
      x: feet.x + (joint.x + stray(index, 0) * SCATTER.px) * facing * scale + thrownPx * flown,
      y: feet.y + (joint.y + (stray(index, 1) - flown) * SCATTER.risePx) * scale,
      turn: (joint.turn + stray(index, 2) * SCATTER.spin) * facing,
      scale: scale * joint.size,
      scaleX: facing * mix(build.x, build.y, across),
      scaleY: mix(build.y, build.x, across),
      alpha,
      tint,
      flash,
    };
  });
}

function paintSilhouette(pen: Pen, part: PartStamp, shift: Point, { tint, alpha }: NonNullable<Puppet['edge']>): void {
  const { silhouette: name, x, y, turn, scale, scaleX, scaleY } = part;
  if (name) pen.draw({ name, x: x + shift.x, y: y + shift.y, turn, scale, scaleX, scaleY, alpha, tint });
}

export function paintPuppet(pen: Pen, puppet: Puppet): void {
  const { edge, isBold } = puppet;
  const parts = placedParts(puppet);
  if (edge) {
    for (const part of parts) {
      for (const shift of isBold ? EDGE_SHIFTS.bold : EDGE_SHIFTS.plain) paintSilhouette(pen, part, shift, edge);
    }
  }
  pen.drawAll(parts);
}

/** Its outline alone, in one colour: what a fast mover leaves behind it. */
export function paintAfterimages(pen: Pen, puppet: Puppet, behind: Point, tint: number): void {
  const parts = placedParts(puppet);
  for (const { share, alpha } of AFTERIMAGES) {
    for (const part of parts) paintSilhouette(pen, part, { x: behind.x * share, y: behind.y * share }, { tint, alpha });
  }
}

/** Where a point of one of its parts, measured at rest from that part's pivot, is in the world. */
export function pointOn({ rig, pose, feet, facing, scale = 1 }: Puppet, parent: string, offset: Point): Point {
  const { x, y } = rig.parts.find(({ name }) => name === parent)?.pivot ?? { x: 0, y: 0 };
  const pivot = { x: x + offset.x, y: y + offset.y };
  const joint = jointOf(rig, { name: '', frame: '', silhouette: null, parent, pivot }, pose);
  return { x: feet.x + joint.x * facing * scale, y: feet.y + joint.y * scale };
}

export function paintShadow(pen: Pen, feet: Point, width: number): void {
  pen.draw({ name: 'fx/shadow', x: feet.x, y: feet.y + 1, scale: width / 34 });
}
