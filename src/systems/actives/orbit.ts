import type { ActiveLevel } from '../../content/index.ts';
import type { HeldActive } from '../../entities/index.ts';
import { boxAround, centreOf, overlaps, type Point } from '../../rules/geometry.ts';
import { cosTurns, sinTurns } from '../../rules/trig.ts';
import { px, ticks } from '../../rules/units.ts';
import { boxOf, breakHazard, targetsOf } from '../combat/index.ts';
import { heroMiddle } from '../movement/index.ts';
import type { Play } from '../sim.ts';
import { type ActiveKind, woundByCard } from './kind.ts';

export function beadsOf(play: Play, held: HeldActive, { count, radius, turnMs }: ActiveLevel<'orbit'>): Point[] {
  const centre = heroMiddle(play);
  return Array.from({ length: count }, (_, bead) => {
    const turns = bead / count - held.activeTicks / ticks(turnMs);
    return { x: centre.x + px(radius) * cosTurns(turns), y: centre.y + px(radius) * sinTurns(turns) };
  });
}

/** Circles the hero for a while, hurting what it touches and breaking shots. */
export const orbit: ActiveKind<'orbit'> = {
  fire(play, held, { durationMs, radius }) {
    if (targetsOf(play).length === 0) return null;
    held.activeTicks = ticks(durationMs);
    return { side: play.place.avatar.facing, reach: px(radius) };
  },

  sustain(play, held, level) {
    const { tick } = play.world;
    const beads = beadsOf(play, held, level).map((bead) => boxAround(bead, { w: px(level.size), h: px(level.size) }));
    held.recentHits = held.recentHits.filter(({ untilTick }) => untilTick > tick);
    for (const monster of targetsOf(play)) {
      if (held.recentHits.some((hit) => hit.monster === monster.id)) continue;
      const bead = beads.find((bead) => overlaps(bead, boxOf(monster)));
      if (!bead) continue;
      held.recentHits.push({ monster: monster.id, untilTick: tick + ticks(level.rehitMs) });
      woundByCard(play, monster, held.id, level.damage, { from: centreOf(bead) });
    }
    for (const hazard of play.place.hazards.filter(
      ({ motion, ticksLeft }) => (motion.kind === 'bolt' || motion.kind === 'spore') && ticksLeft > 0,
    )) {
      if (beads.some((bead) => overlaps(bead, boxAround(hazard, hazard.size)))) breakHazard(play, hazard);
    }
  },
};
