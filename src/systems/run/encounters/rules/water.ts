import type { RoomRule } from '../../../../content/index.ts';
import type { RuleInPlay } from '../../../../entities/index.ts';
import { px, ticks } from '../../../../rules/units.ts';
import { graphOf } from '../../../place/navigation/index.ts';
import type { Play } from '../../../sim.ts';

/** It always covers the lowest floor, and never more than leaves that share dry. */
export function floodOf(play: Play, room: number, dryShare: number): RuleInPlay['water'] {
  const graph = graphOf(play, room);
  const start = graph.spotFor(play.place.avatar.body);
  if (!start) return null;
  const heights = graph
    .roundTripsFrom(start)
    .map(({ y }) => y)
    .sort((a, b) => a - b);
  const lowest = heights.at(-1) ?? start.y;
  const lastDry = heights[Math.floor(heights.length * dryShare)] ?? lowest;
  return {
    from: lowest,
    to: (heights.find((y) => y > lastDry) ?? lowest) - px(play.content.rules.encounters.roomRules.floodDepth),
  };
}

/** null where there is no water. */
export function surfaceOf(def: RoomRule, { water, ticks: elapsed }: RuleInPlay): number | null {
  if (!water || def.kind !== 'last' || !def.water) return null;
  return water.from + (water.to - water.from) * Math.min(1, elapsed / ticks(def.water.riseMs));
}
