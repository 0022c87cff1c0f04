import type { ArtManifest, Rig } from '../../platform/art.ts';
import type { Facing, Point } from '../../rules/geometry.ts';
import { INK, mixColours, WHITE } from '../paint/colours.ts';
import { easeOut, noise, progress } from '../paint/easing.ts';
import type { Pen, Stamp } from '../paint/pen.ts';
import type { Pose } from './pose.ts';
import { buildOf, jointOf, type ScaledRig } from './rig.ts';

const SCATTER = { px: 46, risePx: 26, spin: 3 };
/** Each tint costs the canvas renderer a copy of every part. */
const INK_STEPS = 8;

export interface Figure {
  rig: ScaledRig;
  pose: Pose;
  feet: Point;
  facing: Facing;
  scale?: number;
  /** The colour of a halo or a warning round it. */
  edge?: { tint: number; alpha: number };
  flash?: number;
  tint?: number;
  /** A part that is drawn some other way. */
  without?: string;
  /** From 0 to 1: how far it has turned to ink, and how far its parts have flown apart and faded. */
  ink?: number;
  scatter?: number;
}

export function rigOf(art: ArtManifest, id: string): Rig {
  const rig = art.rigs[id];
  if (!rig) throw new Error(`There is no actor "${id}" in the baked art`);
  return rig;
}

export function paintFigure(pen: Pen, figure: Figure): void {
  const { rig, pose, feet, facing, scale = 1, edge, flash, ink = 0, scatter = 0 } = figure;
  const build = buildOf(rig, pose);
  const flown = easeOut(scatter);
  const tint = mixColours(figure.tint ?? WHITE, INK, Math.round(ink * INK_STEPS) / INK_STEPS);
  const placed = rig.parts
    .filter(({ name }) => name !== figure.without)
    .map((part, index) => {
      const joint = jointOf(rig, part, pose);
      const stray = (axis: number): number => (2 * noise(index, axis) - 1) * flown;
      const stamp: Stamp = {
        name: part.frame,
        x: feet.x + (joint.x + stray(0) * SCATTER.px) * facing * scale,
        y: feet.y + (joint.y + (stray(1) - flown) * SCATTER.risePx) * scale,
        turn: (joint.turn + stray(2) * SCATTER.spin) * facing,
        scale,
        scaleX: facing * build.x,
        scaleY: build.y,
        alpha: 1 - progress(scatter - 0.5, 0.5),
        tint,
      };
      return { stamp, silhouette: part.silhouette };
    });
  for (const { stamp, silhouette } of placed) {
    if (edge && silhouette) pen.draw({ ...stamp, name: silhouette, ...edge });
  }
  for (const { stamp } of placed) pen.draw({ ...stamp, flash });
}

export function paintShadow(pen: Pen, feet: Point, width: number): void {
  pen.draw({ name: 'fx/shadow', x: feet.x, y: feet.y + 1, scale: width / 34 });
}
