import type { Rig, RigPart } from '../../platform/art.ts';
import type { Point } from '../../rules/geometry.ts';
import { radians } from '../paint/easing.ts';
import type { Pose } from './pose.ts';

/** Where a part's pivot is, from the feet of a puppet that faces right, its turn in radians, and its scale. */
export interface Joint extends Point {
  turn: number;
  size: number;
}

/** A hero's race gives its rig a scale of its own. */
export type ScaledRig = Rig & { scale?: Point };

/** How much wider and taller than it was drawn a puppet is. */
export function buildOf({ scale = { x: 1, y: 1 } }: ScaledRig, { stretch }: Pose): Point {
  return { x: scale.x / (1 + stretch), y: scale.y * (1 + stretch) };
}

function jointInBody(rig: Rig, part: RigPart, pose: Pose): Joint {
  const turn = radians(pose.turns[part.name] ?? 0);
  const size = 1 + (pose.swells[part.name] ?? 0);
  const parent = part.parent === null ? undefined : rig.parts.find(({ name }) => name === part.parent);
  if (!parent) return { x: part.pivot.x, y: part.pivot.y, turn, size };
  const joint = jointInBody(rig, parent, pose);
  reach(joint, (part.pivot.x - parent.pivot.x) * joint.size, (part.pivot.y - parent.pivot.y) * joint.size);
  joint.turn += turn;
  joint.size *= size;
  return joint;
}

/** Moves a joint along its own axes, however they are turned. */
function reach(joint: Joint, x: number, y: number): void {
  const cos = Math.cos(joint.turn);
  const sin = Math.sin(joint.turn);
  joint.x += x * cos - y * sin;
  joint.y += x * sin + y * cos;
}

export function jointOf(rig: ScaledRig, part: RigPart, pose: Pose, build = buildOf(rig, pose)): Joint {
  const { x, y, turn, size } = jointInBody(rig, part, pose);
  const joint = { x: pose.forward, y: -pose.lift, turn: radians(pose.tilt), size };
  reach(joint, x * build.x, y * build.y);
  joint.turn += turn;
  return joint;
}
