/** Which monsters the hero's attacks can find, and where they are. */
import { isFighting, type Monster, type Place } from '../../../entities/index.ts';
import { clamp, lengthOf, type Point, type Rect } from '../../../rules/geometry.ts';
import { isInView } from '../../place/movement/index.ts';
import { cacheOf, type Stage } from '../../sim.ts';

export function boxOf({ body, size: { w, h } }: Monster): Rect {
  return { x: body.x - w / 2, y: body.y - h, w, h };
}

export function monsterMiddle({ body, size }: Monster): Point {
  return { x: body.x, y: body.y - size.h / 2 };
}

export function distanceToMiddle({ body, size }: Monster, x: number, y: number): number {
  return lengthOf(body.x - x, body.y - size.h / 2 - y);
}

/** From a point to the edge of its box; 0 from inside. */
export function gapTo({ body, size: { w, h } }: Monster, x: number, y: number): number {
  const left = body.x - w / 2;
  const top = body.y - h;
  return lengthOf(x - clamp(x, left, left + w), y - clamp(y, top, top + h));
}

export function overlapsMonster(area: Rect, { body, size: { w, h } }: Monster): boolean {
  const left = body.x - w / 2;
  const top = body.y - h;
  return area.x < left + w && left < area.x + area.w && area.y < top + h && top < area.y + area.h;
}

export function isOnScreen(place: Place, { body, size }: Monster): boolean {
  return isInView(place, body.x, body.y - size.h / 2);
}

/** Whether the hero's attacks can find it: fighting, and on screen. */
function isTarget(place: Place, monster: Monster): boolean {
  return isOnScreen(place, monster) && isFighting(monster);
}

/** Null but while the hero's attacks run. It never outlives a tick, so a restored world finds the same targets. */
function targetIndex(): { targets: readonly Monster[] | null } {
  return { targets: null };
}

function findTargets(place: Place): Monster[] {
  const targets: Monster[] = [];
  for (const monster of place.monsters) if (isTarget(place, monster)) targets.push(monster);
  return targets;
}

/** Finds the targets once for the weapon, the echo and every active, when the monsters have moved. */
export function indexTargets(stage: Stage): void {
  cacheOf(stage, targetIndex).targets = findTargets(stage.place);
}

export function dropTargetIndex(stage: Stage): void {
  cacheOf(stage, targetIndex).targets = null;
}

/** A list that was handed out stays as it was, so a loop over it may kill. */
export function forgetTarget(stage: Stage, monster: Monster): void {
  const index = cacheOf(stage, targetIndex);
  index.targets &&= index.targets.filter((other) => other !== monster);
}

export function targetsOf(stage: Stage): readonly Monster[] {
  return cacheOf(stage, targetIndex).targets ?? findTargets(stage.place);
}

export function targetsIn(stage: Stage, area: Rect): Monster[] {
  const found: Monster[] = [];
  for (const monster of targetsOf(stage)) if (overlapsMonster(area, monster)) found.push(monster);
  return found;
}

/** Those whose boxes come that near to a point. */
export function targetsNear(stage: Stage, x: number, y: number, radiusPx: number): Monster[] {
  const found: Monster[] = [];
  for (const monster of targetsOf(stage)) if (gapTo(monster, x, y) <= radiusPx) found.push(monster);
  return found;
}

export function hasTarget(stage: Stage): boolean {
  return targetsOf(stage).length > 0;
}

/** By their middles; the first of equals. */
export function nearest(monsters: readonly Monster[], { x, y }: Point): Monster | undefined {
  let best: Monster | undefined;
  let least = Number.POSITIVE_INFINITY;
  for (const monster of monsters) {
    if (Math.abs(monster.body.x - x) > least) continue;
    const away = distanceToMiddle(monster, x, y);
    if (away >= least) continue;
    best = monster;
    least = away;
  }
  return best;
}
