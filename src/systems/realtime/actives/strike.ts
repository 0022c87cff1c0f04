import type { Conjured, KindState, Monster, RecentHit } from '../../../entities/index.ts';
import type { Point } from '../../../rules/geometry.ts';
import { roundByChance } from '../../../rules/rng.ts';
import { px } from '../../../rules/units.ts';
import { activePowerOf, loadoutOf } from '../../home/hero/index.ts';
import type { Play } from '../../sim.ts';
import { distanceToMiddle, nearest, targetsNear, targetsOf, type Wound, woundMonster } from '../combat/index.ts';

/** Cards never miss. */
export function woundByCard(
  play: Play,
  monster: Monster,
  card: string,
  damage: number,
  how: Pick<Wound, 'push' | 'from' | 'burns' | 'pastShield' | 'steady'> = {},
): void {
  const power = activePowerOf(play.content, play.hero, loadoutOf(play).boons).total;
  const empowered = roundByChance(play.run.rng.combat, Math.max(1, damage) * power);
  woundMonster(play, monster, { damage: Math.max(1, empowered), by: card, ...how });
}

export function nearestWithin(play: Play, from: Point, tiles: number, among = targetsOf(play)): Monster | undefined {
  const target = nearest(among, from);
  return target && distanceToMiddle(target, from.x, from.y) <= px(tiles) ? target : undefined;
}

/** Those whose middles are within so many tiles, the nearest first. */
export function rankedWithin(play: Play, { x, y }: Point, tiles: number): Monster[] {
  return targetsOf(play)
    .filter((monster) => distanceToMiddle(monster, x, y) <= px(tiles))
    .sort((a, b) => distanceToMiddle(a, x, y) - distanceToMiddle(b, x, y));
}

export function touching(play: Play, centre: Point, radiusPx: number): Monster[] {
  return targetsNear(play, centre.x, centre.y, radiusPx);
}

export function hasHit(hits: readonly RecentHit[], { id }: Monster): boolean {
  for (const hit of hits) if (hit.monster === id) return true;
  return false;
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
  const fresh = monsters.filter((monster) => !hasHit(recent, monster));
  for (const { id } of fresh) recent.push({ monster: id, untilTick: world.tick + rehitTicks });
  hitter.recentHits = recent;
  return fresh;
}

/** Hurts what stands in it. All the patches of one active count as one, so standing in several hurts no more. */
export function woundInPatch(play: Play, patch: Conjured<KindState & { rehitTicks: number }>, burns: boolean): void {
  const held = play.run.build.actives.find(({ id }) => id === patch.card) ?? patch;
  for (const monster of freshOf(play, held, touching(play, patch, patch.radius), patch.form.rehitTicks)) {
    woundByCard(play, monster, patch.card, patch.damage, { pastShield: true, steady: true, burns });
  }
}
