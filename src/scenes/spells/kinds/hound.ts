import type { Conjured } from '../../../entities/index.ts';
import { type Facing, type Point, sideOf } from '../../../rules/geometry.ts';
import type { Particle } from '../../effects/particles.ts';
import { GOLD, LANTERN_LIGHT, PAPER } from '../../paint/colours.ts';
import { afterglow, radians, wave } from '../../paint/easing.ts';
import type { Picture } from '../../paint/picture.ts';
import { glow } from '../../paint/shapes.ts';
import { ART_RADIUS } from '../bursts.ts';
import { SALT, STORM } from '../palette.ts';
import { type Fired, type FormsOf, heroShownAt, type Look, type ShownThing, sinceFired, type ViewOf } from '../view.ts';

const BREEDS = {
  dog: { art: 'sapsal', scale: 1, light: STORM },
  lion: { art: 'haetae', scale: 1.4, light: GOLD },
  fireDog: { art: 'fire_dogs', scale: 0.95, light: LANTERN_LIGHT },
};
type Breed = (typeof BREEDS)['dog'];
/** From the middle of the body. */
const JOINTS = { hip: { x: -10, y: 3 }, shoulder: { x: 10, y: 3 }, neck: { x: 16, y: -9 }, rump: { x: -14, y: -5 } };
const LEG_STRETCH = 1.28;
const BITE_MS = 260;
const STRIDE_MS = 300;
/** In pixels a second. Any slower, and it has stopped. */
const TROT = 20;
const FAR_SIDE = 0xa8b0d0;

/** The body's place, from the feet, and each part's turn in degrees. `splay` parts the far legs from the near. */
type Stance = Point & Record<'tilt' | 'fore' | 'hind' | 'splay' | 'head' | 'tail', number>;

function sitting(now: number): Stance {
  const [pant, wag] = [wave(now, 520), wave(now, 280)];
  return { x: -3, y: -15, tilt: -34 + pant, fore: 0, hind: -72, splay: -10, head: 3 * pant, tail: -22 + 18 * wag };
}

function running(now: number): Stance {
  const [reach, bound] = [wave(now, STRIDE_MS), wave(now + STRIDE_MS / 4, STRIDE_MS)];
  const legs = { fore: -15 - 55 * reach, hind: 15 + 55 * reach, splay: 28 * bound };
  return { x: 0, y: -21 - 3 * reach, tilt: -9 * bound, ...legs, head: 5 * bound, tail: -30 + 14 * bound };
}

function crouching(now: number): Stance {
  return {
    x: -3,
    y: -18,
    tilt: 13,
    fore: -48,
    hind: 6,
    splay: 16,
    head: 4 * wave(now, 240),
    tail: 15 * wave(now, 180),
  };
}

function biting(lunge: number): Stance {
  return { x: 13 * lunge, y: -20 - 7 * lunge, tilt: -18 * lunge, fore: -75, hind: 50, splay: 20, head: 0, tail: -35 };
}

/** It keeps looking the way it last went. */
const facings = new WeakMap<Conjured, Facing>();

function bearingOf(
  picture: Picture,
  shown: ShownThing<FormsOf<'hound'>>,
): { stance: Stance; facing: Facing; isBiting: boolean } {
  const { now } = picture;
  const { thing, at, fired } = shown;
  const bite = afterglow(sinceFired(picture, shown), BITE_MS);
  if (fired && bite > 0) return { stance: biting(Math.sin(bite * 2.4)), facing: fired.side, isBiting: bite > 0.35 };
  const last = facings.get(thing) ?? 1;
  if (Math.hypot(thing.vx, thing.vy) > TROT) {
    const facing = Math.abs(thing.vx) < TROT ? last : sideOf({ x: 0, y: 0 }, { x: thing.vx, y: 0 });
    return { stance: running(now), facing, isBiting: false };
  }
  return thing.form.doing === 'heel'
    ? { stance: sitting(now), facing: sideOf(at, heroShownAt(picture)), isBiting: false }
    : { stance: crouching(now), facing: last, isBiting: false };
}

function paintHound(picture: Picture, shown: ShownThing<FormsOf<'hound'>>, breed?: Breed): void {
  const { pen, quality } = picture;
  const { thing, at } = shown;
  const { art, scale, light } = breed ?? (thing.awakened ? BREEDS.lion : BREEDS.dog);
  const { stance, facing, isBiting } = bearingOf(picture, shown);
  facings.set(thing, facing);
  const [cos, sin] = [Math.cos(radians(stance.tilt)), Math.sin(radians(stance.tilt))];
  function paintPart(part: string, joint: Point, degrees: number, tint?: number): void {
    const x = at.x + (stance.x + joint.x * cos - joint.y * sin) * scale * facing;
    const y = at.y + (stance.y + joint.x * sin + joint.y * cos) * scale;
    pen.draw({
      name: `fx/${art}_${part}`,
      x,
      y,
      scale,
      scaleX: facing,
      scaleY: part === 'leg' ? LEG_STRETCH : 1,
      turn: radians(degrees) * facing,
      tint,
    });
  }
  if (quality === 'high') pen.draw(glow({ ...at, y: at.y - 20 * scale }, { w: 96 * scale, h: 80 * scale }, light, 0.4));
  paintPart('leg', JOINTS.hip, stance.hind + stance.splay, FAR_SIDE);
  paintPart('leg', JOINTS.shoulder, stance.fore + stance.splay, FAR_SIDE);
  paintPart('tail', JOINTS.rump, stance.tail);
  paintPart('body', { x: 0, y: 0 }, stance.tilt);
  paintPart('leg', JOINTS.hip, stance.hind);
  paintPart('leg', JOINTS.shoulder, stance.fore);
  paintPart(isBiting ? 'bite' : 'head', JOINTS.neck, stance.head);
}

function biteMarks({ x, y, awakened, reach }: Fired): Particle[] {
  const jaws = [-1, 1].map(
    (jaw): Particle => ({
      name: 'fx/fangs',
      x,
      y: y - 16 * jaw,
      flight: { x: 0, y: 14 * jaw },
      scaleY: jaw,
      lifeMs: 260,
      tint: awakened ? PAPER : SALT,
    }),
  );
  const size = reach / ART_RADIUS.fire;
  return awakened ? [{ name: 'fx/fire_burst', x, y, lifeMs: 400, scale: [0.4 * size, size], turn: [0, 0.4] }] : jaws;
}

const paintFireDog: Look<FormsOf<'hound'>> = (picture, shown) => paintHound(picture, shown, BREEDS.fireDog);

export const houndView: ViewOf<'hound'> = {
  cast: biteMarks,
  things: { hound: { companions: paintHound } },
  variants: {
    dogs: {
      cast: (fired) => biteMarks({ ...fired, awakened: false }),
      things: { hound: { companions: paintFireDog } },
    },
  },
};
