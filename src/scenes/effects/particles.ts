import type { Facing, Point } from '../../rules/geometry.ts';
import { easeOut, mix, progress } from '../paint/easing.ts';
import type { Picture } from '../paint/picture.ts';

/** A drawing that flies, grows, turns and fades. All of it follows from its age, so it needs no stepping. */
export interface Particle extends Point {
  name: string;
  lifeMs: number;
  delayMs?: number;
  /** It has flown, grown and turned by this age, and then stays in full sight for a while. */
  settleMs?: number;
  /** A body that it moves with; `x` and `y` are then measured from that. */
  rides?: Point;
  /** How far it flies, slowing down, and how far it falls, speeding up. */
  flight?: Point;
  fallPx?: number;
  /** At its birth and at its end. */
  scale?: readonly [number, number];
  turn?: readonly [number, number];
  scaleY?: number;
  facing?: Facing;
  alpha?: number;
  tint?: number;
  /** Over the hero and the attackers instead of behind them. */
  front?: boolean;
  /** One of many alike, which low quality leaves out. */
  spare?: boolean;
}

/** In shares of a life. */
const FADES_FROM = { passing: 0.35, settled: 0.65 };
/** One that has settled goes on swelling a little, or it would look frozen. */
const STILL_TO_GROW = 0.14;
/** Beyond this many, spare ones are not born. */
const MANY = 220;
/** Bursts still tell what was hit, but softly. */
const WITHOUT_FLASHES = 0.45;

export class Particles {
  private alive: { bornAt: number; particle: Particle }[] = [];

  add(now: number, particles: readonly Particle[]): void {
    if (particles.length === 0) return;
    this.alive = this.alive.filter(({ bornAt, particle }) => now < bornAt + particle.lifeMs);
    const born = this.alive.length < MANY ? particles : particles.filter(({ spare }) => !spare);
    for (const particle of born) this.alive.push({ bornAt: now + (particle.delayMs ?? 0), particle });
  }

  paint({ pen, game, now, quality, comfort }: Picture, layer: 'behind' | 'front'): void {
    const brightness = comfort.noFlashes ? WITHOUT_FLASHES : 1;
    for (const { bornAt, particle } of this.alive) {
      const {
        name,
        lifeMs,
        settleMs,
        rides,
        flight,
        fallPx = 0,
        scale = [1, 1],
        turn = [0, 0],
        facing = 1,
        alpha = 1,
      } = particle;
      const age = (now - bornAt) / lifeMs;
      if (age < 0 || age >= 1 || (particle.front ? 'front' : 'behind') !== layer) continue;
      if (particle.spare && (quality === 'low' || comfort.reducedMotion)) continue;
      const eased = easeOut(settleMs ? progress(now - bornAt, settleMs) : age);
      const grown = settleMs ? mix(eased, age, STILL_TO_GROW) : eased;
      const fadesFrom = settleMs ? FADES_FROM.settled : FADES_FROM.passing;
      const origin = rides ? game.drawnAt(rides) : { x: 0, y: 0 };
      pen.draw({
        name,
        x: origin.x + particle.x + (flight?.x ?? 0) * eased,
        y: origin.y + particle.y + (flight?.y ?? 0) * eased + fallPx * age * age,
        scale: mix(...scale, grown),
        scaleX: facing,
        scaleY: particle.scaleY,
        turn: mix(...turn, eased) * facing,
        alpha: brightness * alpha * (1 - progress(age - fadesFrom, 1 - fadesFrom)),
        tint: particle.tint,
      });
    }
  }
}
