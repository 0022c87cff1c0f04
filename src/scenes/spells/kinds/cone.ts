import type { Facing } from '../../../rules/geometry.ts';
import type { Particle } from '../../effects/particles.ts';
import { gust } from '../../effects/sprays.ts';
import { progress, wave } from '../../paint/easing.ts';
import { span } from '../../scenery/grid.ts';
import { around } from '../lines.ts';
import { STORM } from '../palette.ts';
import type { Fired, Look, OnHero, ViewOf } from '../view.ts';

/** How far the drawing reaches at its own size. */
const ART_REACH = 128;
const BOTH_WAYS: readonly Facing[] = [-1, 1];

function typhoon({ reach }: Fired, onHero: OnHero): Particle[] {
  const size = reach / ART_REACH;
  return BOTH_WAYS.flatMap((facing): Particle[] => [
    { name: 'fx/gust', ...onHero, facing, lifeMs: 360, scale: [0.5 * size, size], scaleY: 1.15, tint: STORM },
    { name: 'fx/typhoon', ...onHero, facing, lifeMs: 520, scale: [0.5 * size, size] },
    { name: 'fx/fan', ...onHero, x: 16 * facing, facing, lifeMs: 400, scale: [1.1, 1.3], turn: [-1.2, 0.4] },
  ]);
}

const SWARM = { butterflies: 6, turnPerMs: 0.0016, gathersMs: 250 };

/** They wheel out to the edge of what they hurt. */
const paintSwarm: Look = ({ pen }, { thing, at, ageMs }) => {
  const spread = thing.radius * progress(ageMs, SWARM.gathersMs);
  for (const nth of span(0, SWARM.butterflies)) {
    const own = ageMs + 310 * nth;
    const place = around(at, spread * (0.7 + 0.3 * wave(own, 1300)), ageMs * SWARM.turnPerMs + nth * 1.05);
    pen.draw({ name: 'fx/butterfly_dance', ...place, scaleX: 0.7 + 0.3 * wave(own, 240), turn: 0.4 * wave(own, 900) });
  }
};

export const coneView: ViewOf<'cone'> = {
  cast: (fired, onHero) => (fired.awakened ? typhoon(fired, onHero) : gust(onHero, fired.side, fired.reach)),
  things: { swarm: { air: paintSwarm } },
  variants: { swarmMs: { cast: ({ side, reach }, onHero) => gust(onHero, side, reach) } },
};
