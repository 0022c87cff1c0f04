import { isFighting, type Monster } from '../../../entities/index.ts';
import { px, TICK_SECONDS } from '../../../rules/units.ts';
import type { Play } from '../../sim.ts';
import { shuffleAlongFloor } from './gaits.ts';

function canBeJostled(monster: Monster): boolean {
  return monster.body.grounded && !monster.attack && !monster.leap;
}

/** Strips that are this many apart share a list, which only costs a comparison. It is a power of two. */
const LEAST_LISTS = 64;

function pushApart(play: Play, a: Monster, b: Monster): void {
  const { gapPx, speed } = play.content.rules.monsters.spread;
  const apart = b.body.x - a.body.x;
  const push = (apart < 0 ? -1 : 1) * (1 - Math.abs(apart) / gapPx) * px(speed) * TICK_SECONDS;
  if (canBeJostled(a)) shuffleAlongFloor(play, a, -push);
  if (canBeJostled(b)) shuffleAlongFloor(play, b, push);
}

/** Keeps monsters from stacking. Each is compared only with those in its own strip of the map and the two beside it. */
export function spreadOut(play: Play): void {
  const { gapPx } = play.content.rules.monsters.spread;
  const crowd = play.place.monsters.filter(isFighting);
  if (crowd.length < 2) return;
  let lists = LEAST_LISTS;
  while (lists < crowd.length) lists *= 2;
  const strips = new Array<Monster[] | undefined>(lists);
  for (const monster of crowd) {
    const { body } = monster;
    const strip = Math.floor(body.x / gapPx);
    for (let near = strip - 1; near <= strip + 1; near++) {
      const others = strips[near & (lists - 1)];
      if (!others) continue;
      for (const other of others) {
        const isClose = Math.abs(body.x - other.body.x) < gapPx && Math.abs(body.y - other.body.y) < gapPx;
        if (isClose) pushApart(play, other, monster);
      }
    }
    const own = strips[strip & (lists - 1)];
    if (own) own.push(monster);
    else strips[strip & (lists - 1)] = [monster];
  }
}
