import type { Rig, RigPart } from '../../platform/art.ts';
import type { Point } from '../../rules/geometry.ts';
import { radians } from '../paint/easing.ts';
import type { Pose } from './pose.ts';

/** Where a part's pivot is, from the feet of a figure that faces right, and its turn in radians. */
export interface Joint extends Point {
  turn: number;
}

function rotated({ x, y }: Point, turn: number): Point {
  const [cos, sin] = [Math.cos(turn), Math.sin(turn)];
  return { x: x * cos - y * sin, y: x * sin + y * cos };
}

function jointInBody(rig: Rig, part: RigPart, turns: Pose['turns']): Joint {
  const own = radians(turns[part.name] ?? 0);
  const parent = rig.parts.find(({ name }) => name === part.parent);
  if (!parent) return { ...part.pivot, turn: own };
  const base = jointInBody(rig, parent, turns);
  const limb = rotated({ x: part.pivot.x - parent.pivot.x, y: part.pivot.y - parent.pivot.y }, base.turn);
  return { x: base.x + limb.x, y: base.y + limb.y, turn: base.turn + own };
}

export function jointOf(rig: Rig, part: RigPart, { turns, tilt, stretch, forward, lift }: Pose): Joint {
  const joint = jointInBody(rig, part, turns);
  const { x, y } = rotated({ x: joint.x / (1 + stretch), y: joint.y * (1 + stretch) }, radians(tilt));
  return { x: x + forward, y: y - lift, turn: joint.turn + radians(tilt) };
}
