import type { Monster, Place } from '../../entities/index.ts';
import type { Point } from '../../rules/geometry.ts';
import { isRunning, isSkidding } from '../actors/heroPose.ts';
import type { ActorTimeline } from '../actors/timeline.ts';
import { attackViewOf } from '../attacks/table.ts';
import { LANTERN_LIGHT } from '../paint/colours.ts';
import { noise } from '../paint/easing.ts';
import type { Picture } from '../paint/picture.ts';
import type { Particle } from './particles.ts';
import { dust } from './sprays.ts';

const EVERY_MS = { footfall: 180, skid: 30, ember: 70, charge: 60 };
const LANTERN = { behindPx: 25, abovePx: 30 };
/** Smaller monsters land too often, and too lightly, to raise dust. */
const HEAVY_FROM_PX = 38;

function kicked({ x, y }: Point, side: number, size: number): Particle {
  const flight = { x: side * 22 * size, y: -9 * size };
  return { name: 'fx/dust', x, y: y - 3, flight, lifeMs: 360, scale: [0.3 * size, 0.7 * size], alpha: 0.55 };
}

function ember({ x, y }: Point, facing: number, now: number): Particle {
  const at = { x: x - facing * LANTERN.behindPx, y: y - LANTERN.abovePx };
  const flight = { x: 0, y: 4 - 22 * noise(Math.round(now)) };
  return { name: 'fx/mote', ...at, flight, lifeMs: 520, scale: [0.9, 0.3], tint: LANTERN_LIGHT };
}

/** What movement itself throws up. No event tells of it, so it is read from the bodies, frame by frame. */
export class Footwork {
  private before = 0;
  private readonly airborne = new WeakSet<Monster>();

  constructor(private readonly timeline: ActorTimeline) {}

  follow({ game, now, quality }: Picture, { avatar, monsters }: Place): Particle[] {
    const { before } = this;
    this.before = now;
    if (game.screen !== 'play') return [];
    const beats = (ms: number): boolean => Math.floor(now / ms) > Math.floor(before / ms);
    const { body, facing } = avatar;
    const raised: Particle[] = [];
    if (isSkidding(avatar) && beats(EVERY_MS.skid)) raised.push(kicked(body, Math.sign(body.vx), 1.3));
    if (isRunning(avatar) && beats(EVERY_MS.footfall)) raised.push(kicked(body, -Math.sign(body.vx), 0.9));
    if (quality === 'high' && (isRunning(avatar) || !body.grounded) && beats(EVERY_MS.ember))
      raised.push(ember(body, facing, now));
    for (const monster of monsters) {
      const { attack, size } = monster;
      const isCharging =
        attack && attack.phase !== 'recover' && attackViewOf(game.content.attacks.get(attack.id)).kicksDust;
      if (isCharging && beats(EVERY_MS.charge)) raised.push(kicked(monster.body, -monster.facing, size.w / 30));
      if (this.hasLanded(monster, now) && (attack || size.w >= HEAVY_FROM_PX))
        raised.push(...dust(monster.body, size.w));
    }
    return raised;
  }

  private hasLanded(monster: Monster, now: number): boolean {
    if (!monster.body.grounded) this.airborne.add(monster);
    const landed = monster.body.grounded && this.airborne.delete(monster);
    if (landed) this.timeline.mark(monster.id, 'landed', now);
    return landed;
  }
}
