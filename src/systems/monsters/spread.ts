import { isFighting, type Monster } from '../../entities/index.ts';
import { px, TICK_SECONDS } from '../../rules/units.ts';
import type { Play } from '../sim.ts';
import { shuffleAlongFloor } from './gaits.ts';

function canBeJostled(monster: Monster): boolean {
  return monster.body.grounded && !monster.attack && !monster.leap;
}

function pushApart(play: Play, a: Monster, b: Monster): void {
  const { gapPx, speed } = play.content.rules.monsters.spread;
  const apart = b.body.x - a.body.x;
  if (Math.abs(apart) >= gapPx || Math.abs(b.body.y - a.body.y) >= gapPx) return;
  const push = (apart < 0 ? -1 : 1) * (1 - Math.abs(apart) / gapPx) * px(speed) * TICK_SECONDS;
  if (canBeJostled(a)) shuffleAlongFloor(play, a, -push);
  if (canBeJostled(b)) shuffleAlongFloor(play, b, push);
}

/** Keeps monsters from stacking. Each is compared only with those in its own strip of the map and the two beside it. */
export function spreadOut(play: Play): void {
  const strips = new Map<number, Monster[]>();
  for (const monster of play.place.monsters) {
    if (!isFighting(monster)) continue;
    const strip = Math.floor(monster.body.x / play.content.rules.monsters.spread.gapPx);
    for (let near = strip - 1; near <= strip + 1; near++) {
      for (const other of strips.get(near) ?? []) pushApart(play, other, monster);
    }
    if (!strips.get(strip)?.push(monster)) strips.set(strip, [monster]);
  }
}
