import { isFighting, type Monster } from '../../../entities/index.ts';
import { clamp } from '../../../rules/geometry.ts';
import { px, TICK_SECONDS, TILE } from '../../../rules/units.ts';
import { cacheOf, type Play } from '../../sim.ts';
import { shuffleAlongFloor } from './gaits.ts';

/** Strips that are this many apart share a list, which only costs a comparison. It is a power of two. */
const LEAST_LISTS = 64;

/** A large pair keeps up to so many times the least gap. */
const WIDEST_GAP = 1.5;

/** In one tick. A sweep of a whole tile could end inside a wall. */
const MOST_PX = TILE / 2;

const NONE = -1;

/** Where each number lies in a monster's row. `RUNS` is the way that it runs, or 0; `SPEED` is along that way. */
const X = 0;
const Y = 1;
const HALF_WIDTH = 2;
const RUNS = 3;
const SPEED = 4;
const WOUND_UP_AT = 5;
/** These are 1 or 0. */
const IS_READY = 6;
const IS_LOOSE = 7;
const IS_HELD_BACK = 8;
const ROW = 9;

/** The monsters as rows of numbers. In a pack each meets several others, and a row is far quicker to read. */
class Crowd {
  private rows = new Float64Array(0);
  /** The first and last monster in each list, and the next after each monster. */
  private firsts = new Int32Array(0);
  private lasts = new Int32Array(0);
  private nexts = new Int32Array(0);
  private gapPx = 0;
  private stride = 0;

  spreadOut(play: Play): void {
    const { monsters } = play.place;
    const { gapPx, speed } = play.content.rules.monsters.spread;
    this.gapPx = gapPx;
    this.stride = px(speed) * TICK_SECONDS;
    this.clear(monsters.length);
    let index = 0;
    for (const monster of monsters) {
      if (!isFighting(monster)) continue;
      this.write(monster, index * ROW);
      this.join(index++);
    }
    const { rows } = this;
    let row = 0;
    for (const monster of monsters) {
      if (!isFighting(monster)) continue;
      const dx = clamp((rows[row + X] as number) - monster.body.x, -MOST_PX, MOST_PX);
      if (dx !== 0) shuffleAlongFloor(play, monster, dx);
      if (rows[row + IS_HELD_BACK] === 1) monster.stuck.ticks = 0;
      row += ROW;
    }
  }

  private clear(count: number): void {
    let lists = LEAST_LISTS;
    while (lists < count) lists *= 2;
    // The number of lists follows from the count alone, since it decides the order of the pushes.
    if (lists !== this.firsts.length) {
      this.rows = new Float64Array(lists * ROW);
      this.firsts = new Int32Array(lists);
      this.lasts = new Int32Array(lists);
      this.nexts = new Int32Array(lists);
    }
    this.firsts.fill(NONE);
  }

  private write(monster: Monster, row: number): void {
    const { rows } = this;
    const { body, facing } = monster;
    rows[row + X] = body.x;
    rows[row + Y] = body.y;
    rows[row + HALF_WIDTH] = monster.size.w / 2;
    rows[row + RUNS] = monster.state === 'run' ? facing : 0;
    rows[row + SPEED] = body.vx * facing;
    rows[row + WOUND_UP_AT] = monster.woundUpAtTick;
    rows[row + IS_READY] = monster.cooldownTicks === 0 ? 1 : 0;
    rows[row + IS_LOOSE] = body.grounded && monster.attack === null && monster.leap === null ? 1 : 0;
    rows[row + IS_HELD_BACK] = 0;
  }

  /** It is compared only with those before it in its own strip of the map and the two beside it. */
  private join(index: number): void {
    const { rows, firsts, lasts, nexts, gapPx } = this;
    const row = index * ROW;
    const y = rows[row + Y] as number;
    const mask = firsts.length - 1;
    const widest = this.gapPx * WIDEST_GAP;
    const strip = Math.floor((rows[row + X] as number) / widest) | 0;
    for (let near = strip - 1; near <= strip + 1; near++) {
      for (let other = firsts[near & mask] as number; other !== NONE; other = nexts[other] as number) {
        const at = other * ROW;
        if (Math.abs(y - (rows[at + Y] as number)) > TILE) continue;
        const apart = (rows[row + X] as number) - (rows[at + X] as number);
        const both = (rows[at + HALF_WIDTH] as number) + (rows[row + HALF_WIDTH] as number);
        const gap = both < gapPx ? gapPx : Math.min(both, widest);
        if (Math.abs(apart) < gap) this.pushApart(at, row, apart, gap);
      }
    }
    const list = strip & mask;
    if (firsts[list] === NONE) firsts[list] = index;
    else nexts[lasts[list] as number] = index;
    lasts[list] = index;
    nexts[index] = NONE;
  }

  private pushApart(a: number, b: number, apart: number, gap: number): void {
    const { rows } = this;
    const push = (1 - Math.abs(apart) / gap) * this.stride;
    const isARunningAtB = apart * (rows[a + RUNS] as number) > 0;
    if (isARunningAtB || apart * (rows[b + RUNS] as number) < 0) {
      // A runner waits its place in the line. If it pushed, all those behind would press the front into a heap.
      const runner = isARunningAtB ? a : b;
      if (rows[runner + IS_LOOSE] === 0 || this.overtakes(runner, isARunningAtB ? b : a)) return;
      rows[runner + X] = (rows[runner + X] as number) - (rows[runner + RUNS] as number) * 2 * push;
      rows[runner + IS_HELD_BACK] = 1;
      return;
    }
    const shift = apart < 0 ? -push : push;
    rows[a + X] = (rows[a + X] as number) - shift * (rows[a + IS_LOOSE] as number);
    rows[b + X] = (rows[b + X] as number) + shift * (rows[b + IS_LOOSE] as number);
  }

  /** It gets past one that comes the other way or goes more slowly, and past one that has had a turn to attack since it did. */
  private overtakes(runner: number, other: number): boolean {
    const { rows } = this;
    if (rows[runner + IS_READY] === 1 && (rows[runner + WOUND_UP_AT] as number) < (rows[other + WOUND_UP_AT] as number))
      return true;
    const sameWay = (rows[other + RUNS] as number) * (rows[runner + RUNS] as number);
    return sameWay !== 0 && (rows[runner + SPEED] as number) > (rows[other + SPEED] as number) * sameWay;
  }
}

function createCrowd(): Crowd {
  return new Crowd();
}

/** Keeps monsters from stacking. Each is swept against the terrain once, by all its pushes together. */
export function spreadOut(play: Play): void {
  if (play.place.monsters.length > 1) cacheOf(play, createCrowd).spreadOut(play);
}
