import type { Barrier, EventOf } from '../../entities/index.ts';
import { centreOf } from '../../rules/geometry.ts';
import { BRASS, COIN, GOLD, JADE, LANTERN_LIGHT } from '../paint/colours.ts';
import { span } from '../scenery/grid.ts';
import type { Particle } from './particles.ts';
import { debris, dust, ring, sparkles, spray, streaks } from './sprays.ts';

const LID_PX = 24;
const RUBBLE = 0x7d8aa8;
const TALISMANS = 5;

/** Where the bars hit the floor. */
export function slam({ rect }: Barrier): Particle[] {
  const foot = { x: centreOf(rect).x, y: rect.y + rect.h };
  return [
    { ...ring(foot, GOLD, 2.6), scaleY: 0.22 },
    ...dust(foot, 76, 1.7),
    ...streaks(foot, GOLD, 8, 90, 0.4),
    ...debris(foot, RUBBLE, 5, 70),
  ];
}

/** Its talismans tear loose and burn as it sinks. */
export function unsealing({ rect }: Barrier): Particle[] {
  return span(0, TALISMANS).flatMap((nth) => {
    const share = (nth + 0.5) / TALISMANS;
    const at = { x: rect.x + rect.w * share, y: rect.y + rect.h * share };
    const paper: Particle = { name: 'fx/talisman', ...at, lifeMs: 800, scale: [1, 0.5], turn: [1.5, 4 + nth] };
    return [{ ...paper, flight: { x: nth % 2 ? 44 : -44, y: -46 } }, ...sparkles(at, LANTERN_LIGHT, 3, 40)];
  });
}

export function boxBurst({ x, y }: EventOf<'boxOpened'>): Particle[] {
  const lid = { x, y: y - LID_PX };
  const coin: Particle = { name: 'objects/coin', ...lid, lifeMs: 760, fallPx: 80, scale: [0.7, 1.05], front: true };
  return [
    { name: 'fx/rays', x, y: lid.y + 8, lifeMs: 620, scale: [0.6, 1.5], tint: COIN },
    ring(lid, COIN, 1.8),
    ...dust({ x, y }, 40),
    ...debris(lid, BRASS, 7, 90),
    ...spray(lid, 10, 130, coin, 0.2),
    ...sparkles(lid, JADE, 6, 50),
  ];
}
