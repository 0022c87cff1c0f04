import type { Layout } from '../../content/index.ts';
import { chance, type Rng, randomInt } from '../../rules/rng.ts';
import { type Cells, span } from './grid.ts';

/** In tiles, as a wall is drawn. */
export const PANEL = { wide: 5, high: 8 };
/** A ruin with this many bays keeps one more in its middle. */
const WIDE_RUIN = 10;

/** A strip of a room's back wall, from floor to roof. */
export interface Bay {
  left: number;
  kind: 'open' | 'plain' | 'pierced';
}

function kindsOf(layout: Layout, count: number, rng: Rng): Bay['kind'][] {
  const kept = randomInt(rng, { min: 1, max: count > 6 ? 2 : 1 });
  const phase = randomInt(rng, { min: 0, max: 2 });
  const kindAt: Record<Layout, (bay: number) => Bay['kind']> = {
    ruin(bay) {
      if (bay === 0 && kept > 1) return 'plain';
      const isMiddle = count >= WIDE_RUIN && bay === Math.floor(count / 2);
      return bay < kept || bay === count - 1 || isMiddle ? 'pierced' : 'open';
    },
    court: () => 'open',
    wing: (bay) => (bay >= count / 2 ? 'open' : (bay + phase) % 2 === 0 ? 'pierced' : 'plain'),
    cloister: (bay) => (bay === 0 || bay === count - 1 ? 'plain' : 'pierced'),
    vault: (bay) => ((bay + phase) % 3 === 0 ? 'pierced' : 'plain'),
  };
  const kinds = span(0, count).map(kindAt[layout]);
  return chance(rng, 0.5) ? kinds : kinds.toReversed();
}

/** From left to right. They are centred, so the outer two may reach into the rock. */
export function baysOf({ left, right }: Cells, layout: Layout, rng: Rng): Bay[] {
  const count = Math.ceil((right - left) / PANEL.wide);
  const first = Math.round((left + right - count * PANEL.wide) / 2);
  return kindsOf(layout, count, rng).map((kind, bay) => ({ left: first + bay * PANEL.wide, kind }));
}
