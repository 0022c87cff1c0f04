import type { Rig, RigPart } from '../../platform/art.ts';
import type { Point } from '../../rules/geometry.ts';
import { keptIn } from '../../rules/lists.ts';
import { radians } from '../paint/easing.ts';
import { Sprite } from '../paint/sprite.ts';
import { type Pose, slotOf } from './pose.ts';

/** Where a part's pivot is, from the feet of a puppet that faces right, its turn in radians, and its scale. */
export interface Joint extends Point {
  turn: number;
  size: number;
}

/** A hero's race gives its rig a scale of its own. */
export type ScaledRig = Rig & { scale?: Point };

/** A part with all its names looked up. As a joint it is where the last pose put it. */
export class Bone implements Joint {
  x = 0;
  y = 0;
  turn = 0;
  size = 1;
  /** Its scale across and along itself, which follows from the puppet's stretch. */
  wide = 1;
  tall = 1;
  parent: Bone | null = null;
  readonly sprite: Sprite;
  readonly silhouette: Sprite | null;
  private readonly slot: number;
  /** Before the whole puppet is stretched, tilted and moved. */
  private bodyX = 0;
  private bodyY = 0;
  private bodyTurn = 0;
  private cos = 1;
  private sin = 0;

  constructor(readonly part: RigPart) {
    this.slot = slotOf(part.name);
    this.sprite = new Sprite(part.frame);
    this.silhouette = part.silhouette === null ? null : new Sprite(part.silhouette);
  }

  /** After its parent. */
  bend({ turns, swells }: Pose, whole: Skeleton): void {
    const { parent, slot } = this;
    const { x, y } = this.part.pivot;
    const turn = slot < turns.length ? radians(turns[slot] as number) : 0;
    const size = slot < swells.length ? 1 + (swells[slot] as number) : 1;
    if (parent) {
      const dx = (x - parent.part.pivot.x) * parent.size;
      const dy = (y - parent.part.pivot.y) * parent.size;
      this.bodyX = parent.bodyX + dx * parent.cos - dy * parent.sin;
      this.bodyY = parent.bodyY + dx * parent.sin + dy * parent.cos;
    } else {
      this.bodyX = x;
      this.bodyY = y;
    }
    this.bodyTurn = turn + (parent ? parent.bodyTurn : 0);
    this.size = size * (parent ? parent.size : 1);
    this.cos = parent && turn === 0 ? parent.cos : Math.cos(this.bodyTurn);
    this.sin = parent && turn === 0 ? parent.sin : Math.sin(this.bodyTurn);

    const { wide, tall, cos, sin } = whole;
    this.x = whole.x + this.bodyX * wide * cos - this.bodyY * tall * sin;
    this.y = whole.y + this.bodyX * wide * sin + this.bodyY * tall * cos;
    this.turn = whole.turn + this.bodyTurn;
    // A stretch is along the puppet's height, however the part is turned in it.
    const across = this.sin * this.sin;
    this.wide = wide + (tall - wide) * across;
    this.tall = tall + (wide - tall) * across;
  }
}

/** A rig's bones. All puppets of the rig share them, so they are posed and then drawn at once. */
class Skeleton {
  /** Back to front. */
  readonly bones: readonly Bone[];
  /** The whole puppet's shift, tilt and stretch. */
  x = 0;
  y = 0;
  turn = 0;
  cos = 1;
  sin = 0;
  wide = 1;
  tall = 1;
  private readonly parentsFirst: readonly Bone[];
  private readonly scale: Point;

  constructor({ parts, scale = { x: 1, y: 1 } }: ScaledRig) {
    const depthOf = ({ parent }: Bone): number => (parent ? 1 + depthOf(parent) : 0);
    this.scale = scale;
    this.bones = parts.map((part) => new Bone(part));
    for (const bone of this.bones) bone.parent = this.boneNamed(bone.part.parent);
    this.parentsFirst = this.bones.toSorted((a, b) => depthOf(a) - depthOf(b));
  }

  boneNamed(name: string | null): Bone | null {
    return this.bones.find(({ part }) => part.name === name) ?? null;
  }

  take(pose: Pose): this {
    this.x = pose.forward;
    this.y = -pose.lift;
    this.turn = radians(pose.tilt);
    this.cos = Math.cos(this.turn);
    this.sin = Math.sin(this.turn);
    this.wide = this.scale.x / (1 + pose.stretch);
    this.tall = this.scale.y * (1 + pose.stretch);
    for (const bone of this.parentsFirst) bone.bend(pose, this);
    return this;
  }
}

const skeletons = new WeakMap<Rig, Skeleton>();

/** Good until the rig is next posed. */
export function posed(rig: ScaledRig, pose: Pose): Skeleton {
  return keptIn(skeletons, rig, () => new Skeleton(rig)).take(pose);
}

/** The part need not be the rig's own: it may be any point that hangs from one. */
export function jointOf(rig: ScaledRig, part: RigPart, pose: Pose): Joint {
  const skeleton = posed(rig, pose);
  const bone = new Bone(part);
  bone.parent = skeleton.boneNamed(part.parent);
  bone.bend(pose, skeleton);
  return { x: bone.x, y: bone.y, turn: bone.turn, size: bone.size };
}
