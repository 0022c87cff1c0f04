import type { Rig, RigPart } from '../../platform/art.ts';
import type { Point } from '../../rules/geometry.ts';
import { radians } from '../paint/easing.ts';
import type { Pose } from './pose.ts';

/** Where a part's pivot is, from the feet of a figure that faces right, its turn in radians, and its scale. */
export interface Joint extends Point {
  turn: number;
  size: number;
}

/** A hero's race gives its rig a scale of its own. */
export type ScaledRig = Rig & { scale?: Point };

/** How much wider and taller than it was drawn a figure is. */
export function buildOf({ scale = { x: 1, y: 1 } }: ScaledRig, { stretch }: Pose): Point {
  return { x: scale.x / (1 + stretch), y: scale.y * (1 + stretch) };
}

function rotated({ x, y }: Point, turn: number): Point {
  const [cos, sin] = [Math.cos(turn), Math.sin(turn)];
  return { x: x * cos - y * sin, y: x * sin + y * cos };
}

function jointInBody(rig: Rig, part: RigPart, pose: Pose): Joint {
  const turn = radians(pose.turns[part.name] ?? 0);
  const size = 1 + (pose.swells[part.name] ?? 0);
  const parent = rig.parts.find(({ name }) => name === part.parent);
  if (!parent) return { ...part.pivot, turn, size };
  const base = jointInBody(rig, parent, pose);
  const limb = rotated({ x: part.pivot.x - parent.pivot.x, y: part.pivot.y - parent.pivot.y }, base.turn);
  const at = { x: base.x + limb.x * base.size, y: base.y + limb.y * base.size };
  return { ...at, turn: base.turn + turn, size: base.size * size };
}

export function jointOf(rig: ScaledRig, part: RigPart, pose: Pose): Joint {
  const { tilt, forward, lift } = pose;
  const build = buildOf(rig, pose);
  const joint = jointInBody(rig, part, pose);
  const { x, y } = rotated({ x: joint.x * build.x, y: joint.y * build.y }, radians(tilt));
  return { x: x + forward, y: y - lift, turn: joint.turn + radians(tilt), size: joint.size };
}
