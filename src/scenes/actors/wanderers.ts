/** The wanderers in the Wilds: each at a camp, and then at the hero's heels. */
import type { Place } from '../../entities/index.ts';
import { type Facing, type Point, sideOf } from '../../rules/geometry.ts';
import { wanderers } from '../../systems/queries/index.ts';
import { GOLD, LANTERN_LIGHT } from '../paint/colours.ts';
import { closing, mix } from '../paint/easing.ts';
import type { Picture } from '../paint/picture.ts';
import { glow } from '../paint/shapes.ts';
import { flicker } from '../scenery/lamps.ts';
import { airPose, idlePose, runPose } from './pose.ts';
import { actorLookOf, paintPuppet, paintShadow, rigOf } from './puppet.ts';
import { SHADOW_PX, villagerStance } from './villagers.ts';

/** A follower stands where the hero stood so many px of path ago, and so never inside a hill. */
const TRAIL = { stepPx: 4, gapSteps: 13, easeMs: 70, jumpedPx: 400, walksAbovePx: 1.5 };
const HALO = { tint: GOLD, alpha: 0.35 };
const DIM = 0x68749c;

interface Step extends Point {
  grounded: boolean;
}

export class WanderersView {
  /** The hero's last steps, newest first. */
  private trail: Step[] = [];
  private readonly drawnAt = new Map<string, Point & { facing: Facing }>();

  paint(picture: Picture, place: Place): void {
    const { pen, game, art, now } = picture;
    const { body } = place.avatar;
    const people = wanderers(game);
    for (const { kind, person, x, y } of place.fixtures) {
      if (kind !== 'camp') continue;
      const isKept = people.some(({ id, isFollowing }) => id === person && !isFollowing);
      if (isKept) pen.draw(glow({ x, y: y - 40 }, { w: 380, h: 240 }, LANTERN_LIGHT, 0.35 * flicker(now, x)));
      pen.draw({ name: `omens/camp_${person}`, x, y, ...(!isKept && { tint: DIM }) });
    }
    for (const feet of people.filter(({ isFollowing }) => !isFollowing)) {
      const stance = villagerStance(actorLookOf(game.content, feet.id), feet, body, now);
      this.drawnAt.set(feet.id, { ...feet, facing: stance.facing });
      paintShadow(pen, feet, SHADOW_PX);
      paintPuppet(pen, { rig: rigOf(art, feet.id), feet, edge: HALO, ...stance });
    }
    const followers = people.filter(({ isFollowing }) => isFollowing);
    this.noteStep(body, followers.length);
    for (const [index, { id }] of followers.entries()) this.paintFollower(picture, id, index, body);
  }

  private noteStep({ x, y, grounded }: Step, followers: number): void {
    const [last] = this.trail;
    const moved = last ? Math.abs(x - last.x) : Number.POSITIVE_INFINITY;
    if (moved > TRAIL.jumpedPx) this.trail = [];
    for (let step = Math.min(TRAIL.gapSteps, Math.floor(moved / TRAIL.stepPx)); step > 0; step--)
      this.trail.unshift({ x, y, grounded });
    this.trail.length = Math.min(this.trail.length, TRAIL.gapSteps * (followers + 1));
  }

  private paintFollower({ pen, game, art, now }: Picture, id: string, index: number, hero: Step): void {
    const due = TRAIL.gapSteps * (index + 1);
    // Nobody is left hanging in the air when the hero stops.
    const isStill = hero.grounded && game.world.place?.avatar.body.vx === 0;
    const landed = isStill && this.trail.slice(0, due + 1).findLast(({ grounded }) => grounded);
    const goal = landed || (isStill ? hero : (this.trail[due] ?? hero));
    const known = this.drawnAt.get(id);
    const from = known && Math.abs(known.x - goal.x) < TRAIL.jumpedPx ? known : { ...goal, facing: 1 as const };
    const share = closing(game.clock.frameMs, TRAIL.easeMs);
    const feet = { x: mix(from.x, goal.x, share), y: mix(from.y, goal.y, share) };
    const isWalking = Math.abs(goal.x - from.x) > TRAIL.walksAbovePx;
    const facing = isWalking ? sideOf(from, goal) : from.facing;
    this.drawnAt.set(id, { ...feet, facing });
    const afoot = isWalking ? runPose(now) : idlePose(now);
    if (goal.grounded) paintShadow(pen, feet, SHADOW_PX);
    paintPuppet(pen, { rig: rigOf(art, id), feet, facing, pose: goal.grounded ? afoot : airPose(0) });
  }
}
