import { type ActorLook, type Content, USUAL_ACTOR_LOOK } from '../../content/index.ts';
import type { ArtManifest, Rig, RigPart } from '../../platform/art.ts';
import type { Facing, Point } from '../../rules/geometry.ts';
import { INK, mixColours, WHITE } from '../paint/colours.ts';
import { easeOut, noise, progress } from '../paint/easing.ts';
import type { Pen } from '../paint/pen.ts';
import { Sprite } from '../paint/sprite.ts';
import type { Pose } from './pose.ts';
import { type Bone, jointOf, posed, type ScaledRig } from './rig.ts';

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

interface Edge {
  tint: number;
  alpha: number;
}

export interface Puppet {
  rig: ScaledRig;
  pose: Pose;
  feet: Point;
  facing: Facing;
  scale?: number;
  /** The colour of a halo or a warning round it. */
  edge?: Edge;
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

function stray(index: number, axis: number, flown: number): number {
  return flown === 0 ? 0 : (2 * noise(index, axis) - 1) * flown;
}

/** Poses the rig, and moves each bone's sprite to its place in the world. */
function placeParts(puppet: Puppet): readonly Bone[] {
  const { rig, pose, facing, scale = 1, ink = 0, scatter = 0, thrownPx = 0, flash = 0, tint = WHITE } = puppet;
  const { x, y } = puppet.feet;
  const { bones } = posed(rig, pose);
  const flown = scatter === 0 ? 0 : easeOut(scatter);
  const inked = ink === 0 ? tint : mixColours(tint, INK, Math.round(ink * INK_STEPS) / INK_STEPS);
  const alpha = 1 - progress(scatter - 0.5, 0.5);
  for (let index = 0; index < bones.length; index++) {
    const bone = bones[index] as Bone;
    const { sprite } = bone;
    sprite.x = x + (bone.x + stray(index, 0, flown) * SCATTER.px) * facing * scale + thrownPx * flown;
    sprite.y = y + (bone.y + (stray(index, 1, flown) - flown) * SCATTER.risePx) * scale;
    sprite.turn = (bone.turn + stray(index, 2, flown) * SCATTER.spin) * facing;
    sprite.scale = scale * bone.size;
    sprite.scaleX = facing * bone.wide;
    sprite.scaleY = bone.tall;
    sprite.alpha = alpha;
    sprite.tint = inked;
    sprite.flash = flash;
  }
  return bones;
}

function paintSilhouette(pen: Pen, { sprite, silhouette }: Bone, dx: number, dy: number, { tint, alpha }: Edge): void {
  if (!silhouette) return;
  silhouette.x = sprite.x + dx;
  silhouette.y = sprite.y + dy;
  silhouette.turn = sprite.turn;
  silhouette.scale = sprite.scale;
  silhouette.scaleX = sprite.scaleX;
  silhouette.scaleY = sprite.scaleY;
  silhouette.alpha = alpha;
  silhouette.tint = tint;
  pen.drawSprite(silhouette);
}

export function paintPuppet(pen: Pen, puppet: Puppet): void {
  const { edge, isBold, without } = puppet;
  const bones = placeParts(puppet);
  if (edge) {
    for (const bone of bones) {
      if (bone.part.name === without) continue;
      for (const { x, y } of isBold ? EDGE_SHIFTS.bold : EDGE_SHIFTS.plain) paintSilhouette(pen, bone, x, y, edge);
    }
  }
  for (const { part, sprite } of bones) if (part.name !== without) pen.drawSprite(sprite);
}

/** Its outline alone, in one colour: what a fast mover leaves behind it. */
export function paintAfterimages(pen: Pen, puppet: Puppet, behind: Point, tint: number): void {
  const bones = placeParts(puppet);
  for (const { share, alpha } of AFTERIMAGES) {
    const edge = { tint, alpha };
    for (const bone of bones) {
      if (bone.part.name !== puppet.without) paintSilhouette(pen, bone, behind.x * share, behind.y * share, edge);
    }
  }
}

/** Where a joint that hangs from `parent`, and rests at `pivot`, is in the world. */
export function jointInWorld(puppet: Puppet, { parent, pivot }: Pick<RigPart, 'parent' | 'pivot'>): Point {
  const { rig, pose, feet, facing, scale = 1 } = puppet;
  const { x, y } = jointOf(rig, { name: '', frame: '', silhouette: null, parent, pivot }, pose);
  return { x: feet.x + x * facing * scale, y: feet.y + y * scale };
}

/** The same for a point that is measured from the pivot of `parent`. */
export function pointOn(puppet: Puppet, parent: string, offset: Point): Point {
  const { x, y } = puppet.rig.parts.find(({ name }) => name === parent)?.pivot ?? { x: 0, y: 0 };
  return jointInWorld(puppet, { parent, pivot: { x: x + offset.x, y: y + offset.y } });
}

const shadow = new Sprite('fx/shadow');

export function paintShadow(pen: Pen, feet: Point, width: number): void {
  shadow.x = feet.x;
  shadow.y = feet.y + 1;
  shadow.scale = width / 34;
  pen.drawSprite(shadow);
}
