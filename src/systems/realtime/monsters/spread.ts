import { isFighting, type Monster } from '../../../entities/index.ts';
import { clamp } from '../../../rules/geometry.ts';
import { px, TICK_SECONDS, TILE } from '../../../rules/units.ts';
import type { Play } from '../../sim.ts';
import { shuffleAlongFloor } from './gaits.ts';

function canBeJostled(monster: Monster): boolean {
  return monster.body.grounded && !monster.attack && !monster.leap;
}

/** Strips that are this many apart share a list, which only costs a comparison. It is a power of two. */
const LEAST_LISTS = 64;

/** A large pair keeps up to so many times the least gap. */
const WIDEST_GAP = 1.5;

function isRunningAt({ state, facing, body }: Monster, other: Monster): boolean {
  return state === 'run' && (other.body.x - body.x) * facing > 0;
}

/** It gets past one that comes the other way or goes more slowly, and past one that has had a turn to attack since it did. */
function overtakes(runner: Monster, other: Monster): boolean {
  if (runner.cooldownTicks === 0 && runner.woundUpAtTick < other.woundUpAtTick) return true;
  return other.state === 'run' && (runner.body.vx - other.body.vx) * runner.facing > 0;
}

/** A runner waits its place in the line. If it pushed, all those behind would press the front of the line into a heap. */
function holdBack(play: Play, runner: Monster, other: Monster, push: number): void {
  if (overtakes(runner, other) || !canBeJostled(runner)) return;
  shuffleAlongFloor(play, runner, -runner.facing * 2 * push);
  runner.stuck.ticks = 0;
}

function pushApart(play: Play, a: Monster, b: Monster): void {
  const { gapPx, speed } = play.content.rules.monsters.spread;
  const apart = b.body.x - a.body.x;
  const overlap = 1 - Math.abs(apart) / clamp((a.size.w + b.size.w) / 2, gapPx, gapPx * WIDEST_GAP);
  if (overlap <= 0) return;
  const push = overlap * px(speed) * TICK_SECONDS;
  if (isRunningAt(a, b)) holdBack(play, a, b, push);
  else if (isRunningAt(b, a)) holdBack(play, b, a, push);
  else {
    const way = apart < 0 ? -1 : 1;
    if (canBeJostled(a)) shuffleAlongFloor(play, a, -way * push);
    if (canBeJostled(b)) shuffleAlongFloor(play, b, way * push);
  }
}

/** Keeps monsters from stacking. Each is compared only with those in its own strip of the map and the two beside it. */
export function spreadOut(play: Play): void {
  const stripPx = play.content.rules.monsters.spread.gapPx * WIDEST_GAP;
  const crowd = play.place.monsters.filter(isFighting);
  if (crowd.length < 2) return;
  let lists = LEAST_LISTS;
  while (lists < crowd.length) lists *= 2;
  const strips = new Array<Monster[] | undefined>(lists);
  for (const monster of crowd) {
    const { body } = monster;
    const strip = Math.floor(body.x / stripPx);
    for (let near = strip - 1; near <= strip + 1; near++) {
      const others = strips[near & (lists - 1)];
      if (!others) continue;
      for (const other of others) {
        const isClose = Math.abs(body.x - other.body.x) < stripPx && Math.abs(body.y - other.body.y) <= TILE;
        if (isClose) pushApart(play, other, monster);
      }
    }
    const own = strips[strip & (lists - 1)];
    if (own) own.push(monster);
    else strips[strip & (lists - 1)] = [monster];
  }
}
