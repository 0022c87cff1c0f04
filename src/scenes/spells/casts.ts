import type { ActiveKindId } from '../../content/index.ts';
import type { EventOf } from '../../entities/index.ts';
import type { Facing } from '../../rules/geometry.ts';
import type { Particle } from '../effects/particles.ts';
import { gust, ring, spray } from '../effects/sprays.ts';
import { GOLD, PAPER } from '../paint/colours.ts';
import { around } from './lines.ts';
import { SALT, STORM } from './palette.ts';

type Fired = EventOf<'activeFired'>;
/** A place that goes along with the hero's middle. */
export type OnHero = Pick<Particle, 'x' | 'y' | 'rides'>;

/** How far these reach at their own size. */
const ART_REACH = { typhoon: 128, fire: 48, salt: 128 };
const BOTH_WAYS: readonly Facing[] = [-1, 1];
const DRUMS = { outPx: 50, turns: [-2.75, -2, -1.14, -0.39] };

function typhoon({ reach }: Fired, onHero: OnHero): Particle[] {
  const size = reach / ART_REACH.typhoon;
  return BOTH_WAYS.flatMap((facing): Particle[] => [
    { name: 'fx/gust', ...onHero, facing, lifeMs: 360, scale: [0.5 * size, size], scaleY: 1.15, tint: STORM },
    { name: 'fx/typhoon', ...onHero, facing, lifeMs: 520, scale: [0.5 * size, size] },
    { name: 'fx/fan', ...onHero, x: 16 * facing, facing, lifeMs: 400, scale: [1.1, 1.3], turn: [-1.2, 0.4] },
  ]);
}

function drumbeat({ awakened, side }: Fired, onHero: OnHero): Particle[] {
  const turns = awakened ? DRUMS.turns : [-Math.PI / 2 - 0.6 * side];
  return turns.flatMap((turn): Particle[] => {
    const at = { ...onHero, ...around(onHero, DRUMS.outPx, turn) };
    return [
      { ...ring(at, awakened ? GOLD : STORM, 0.9), ...at },
      { name: 'fx/drum', ...at, facing: at.x < 0 ? -1 : 1, lifeMs: 520, scale: [1.4, 0.95] },
    ];
  });
}

function bite({ x, y, awakened, reach }: Fired): Particle[] {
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
  const size = reach / ART_REACH.fire;
  return awakened ? [{ name: 'fx/fire_burst', x, y, lifeMs: 400, scale: [0.4 * size, size], turn: [0, 0.4] }] : jaws;
}

/** The moment of casting. Kinds that are not here have only what they conjure to show. */
export const CASTS: Partial<Record<ActiveKindId, (fired: Fired, onHero: OnHero) => Particle[]>> = {
  cone: (fired, onHero) => (fired.awakened ? typhoon(fired, onHero) : gust(onHero, fired.side, fired.reach)),
  aura({ reach }, onHero) {
    const size = reach / ART_REACH.salt;
    return [{ name: 'fx/salt_ring', ...onHero, lifeMs: 300, scale: [0.6 * size, size], alpha: 0.45, spare: true }];
  },
  chain({ awakened }, onHero) {
    const general: Particle = { name: 'fx/thunder_cloud', ...onHero, y: onHero.y - 66, lifeMs: 700, scale: [0.8, 1.5] };
    return awakened ? [general] : [{ ...ring(onHero, STORM, 0.8), ...onHero }];
  },
  wave: drumbeat,
  totem: ({ x, y }) => spray({ x, y }, 6, 60, { name: 'fx/mote', lifeMs: 400, tint: GOLD }),
  hound: bite,
};
