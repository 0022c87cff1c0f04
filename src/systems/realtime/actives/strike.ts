import type { Monster, RecentHit } from '../../../entities/index.ts';
import { boxAround, distance, type Point, type Rect } from '../../../rules/geometry.ts';
import { roundByChance } from '../../../rules/rng.ts';
import { px } from '../../../rules/units.ts';
import { activePowerOf } from '../../home/hero/index.ts';
import type { Play } from '../../sim.ts';
import {
  breakHazard,
  gapTo,
  isTarget,
  monsterMiddle,
  nearest,
  targetsOf,
  type Wound,
  woundMonster,
} from '../combat/index.ts';

/** Cards never miss. */
export function woundByCard(
  play: Play,
  monster: Monster,
  card: string,
  damage: number,
  how: Pick<Wound, 'push' | 'from' | 'burns' | 'pastShield' | 'steady'> = {},
): void {
  const power = activePowerOf(play.content, play.hero, play.run.build).total;
  const empowered = roundByChance(play.run.rng.combat, damage * power);
  woundMonster(play, monster, { damage: Math.max(1, empowered), by: card, ...how });
}

export function nearestWithin(play: Play, from: Point, tiles: number, among = targetsOf(play)): Monster | undefined {
  const target = nearest(among, from);
  return target && distance(from, monsterMiddle(target)) <= px(tiles) ? target : undefined;
}

export function touching(play: Play, centre: Point, radiusPx: number): Monster[] {
  const { x, y } = centre;
  const { place } = play;
  return place.monsters.filter((monster) => isTarget(place, monster) && gapTo(monster, x, y) <= radiusPx);
}

/** Those of the monsters that it has not just hit. They count as hit from now. */
export function freshOf(
  { world }: Play,
  hitter: { recentHits: RecentHit[] },
  monsters: Monster[],
  rehitTicks: number,
): Monster[] {
  if (monsters.length === 0) return monsters;
  const recent = hitter.recentHits.filter(({ untilTick }) => untilTick > world.tick);
  const fresh = monsters.filter(({ id }) => !recent.some((hit) => hit.monster === id));
  hitter.recentHits = [...recent, ...fresh.map(({ id }) => ({ monster: id, untilTick: world.tick + rehitTicks }))];
  return fresh;
}

/**
 * Breaks the monsters' shots where `isCaught`. Clouds and waves along the floor go only with `evenGrounded`. A boss's
 * never go, or one card would undo half of its patterns.
 */
export function breakShots(play: Play, isCaught: (box: Rect) => boolean, evenGrounded = false): void {
  for (const hazard of play.place.hazards) {
    if (play.content.bosses.has(hazard.blow.monster)) continue;
    const isBreakable = evenGrounded || hazard.motion.kind === 'bolt' || hazard.motion.kind === 'spore';
    if (isBreakable && hazard.ticksLeft > 0 && isCaught(boxAround(hazard, hazard.size))) breakHazard(play, hazard);
  }
}
