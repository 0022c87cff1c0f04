import type { Facing, Point } from '../../rules/geometry.ts';
import { WHITE } from '../paint/colours.ts';
import { easeOut, mix, progress } from '../paint/easing.ts';
import type { Picture } from '../paint/picture.ts';
import { Sprite } from '../paint/sprite.ts';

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
const ORIGIN: Point = { x: 0, y: 0 };

/** A particle with every field settled, so that a frame reads one shape of object and looks up no name. */
function flying(particle: Particle, now: number) {
  const { lifeMs, settleMs = 0, rides = null, flight, fallPx = 0, scale, turn, facing = 1, alpha = 1, x, y } = particle;
  const sprite = new Sprite(particle.name);
  sprite.scaleX = facing;
  sprite.scaleY = particle.scaleY ?? 1;
  sprite.tint = particle.tint ?? WHITE;
  return {
    sprite,
    bornAt: now + (particle.delayMs ?? 0),
    lifeMs,
    settleMs,
    rides,
    x,
    y,
    flightX: flight?.x ?? 0,
    flightY: flight?.y ?? 0,
    fallPx,
    fromScale: scale?.[0] ?? 1,
    toScale: scale?.[1] ?? 1,
    fromTurn: (turn?.[0] ?? 0) * facing,
    toTurn: (turn?.[1] ?? 0) * facing,
    alpha,
    isSpare: particle.spare === true,
  };
}

type Flying = ReturnType<typeof flying>;

function dropSpent(alive: Flying[], now: number): void {
  let kept = 0;
  for (const each of alive) if (now < each.bornAt + each.lifeMs) alive[kept++] = each;
  alive.length = kept;
}

export class Particles {
  private readonly alive = { behind: [] as Flying[], front: [] as Flying[] };

  add(now: number, particles: readonly Particle[]): void {
    if (particles.length === 0) return;
    const { behind, front } = this.alive;
    dropSpent(behind, now);
    dropSpent(front, now);
    const hasRoom = behind.length + front.length < MANY;
    for (const particle of particles) {
      if (hasRoom || !particle.spare) (particle.front ? front : behind).push(flying(particle, now));
    }
  }

  paint({ pen, game, now, quality, comfort }: Picture, layer: 'behind' | 'front'): void {
    const brightness = comfort.noFlashes ? WITHOUT_FLASHES : 1;
    const showsSpare = quality !== 'low' && !comfort.reducedMotion;
    for (const each of this.alive[layer]) {
      const { sprite, bornAt, settleMs, rides } = each;
      const age = (now - bornAt) / each.lifeMs;
      if (age < 0 || age >= 1 || (each.isSpare && !showsSpare)) continue;
      const eased = easeOut(settleMs ? progress(now - bornAt, settleMs) : age);
      const fadesFrom = settleMs ? FADES_FROM.settled : FADES_FROM.passing;
      const origin = rides ? game.drawnAt(rides) : ORIGIN;
      sprite.x = origin.x + each.x + each.flightX * eased;
      sprite.y = origin.y + each.y + each.flightY * eased + each.fallPx * age * age;
      sprite.scale = mix(each.fromScale, each.toScale, settleMs ? mix(eased, age, STILL_TO_GROW) : eased);
      sprite.turn = mix(each.fromTurn, each.toTurn, eased);
      sprite.alpha = brightness * each.alpha * (1 - progress(age - fadesFrom, 1 - fadesFrom));
      pen.drawSprite(sprite);
    }
  }
}
