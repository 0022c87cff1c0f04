import type { Body } from '../../../entities/index.ts';
import type { Size } from '../../../rules/geometry.ts';
import { px, tileOf } from '../../../rules/units.ts';
import { SKIN, type Terrain } from './terrain.ts';

/** Whether a body that goes so far sideways stays over the same columns, where it can meet no new wall or edge. */
export function staysInColumns({ x }: Body, { w }: Size, dx: number): boolean {
  const half = w / 2 - SKIN;
  return tileOf(x + dx - half) === tileOf(x - half) && tileOf(x + dx + half) === tileOf(x + half);
}

/** Moves sideways until a wall. A body that misses a ledge by `forgivePx` or less is lifted onto it. */
export function sweepSideways(terrain: Terrain, body: Body, size: Size, dx: number, forgivePx = 0): void {
  if (dx === 0) return;
  const x = body.x + dx;
  if (!terrain.blocks(x, body.y, size)) {
    body.x = x;
    return;
  }
  const ledge = px(tileOf(body.y - SKIN));
  if (body.y - ledge <= forgivePx && !terrain.blocks(x, ledge, size)) {
    body.x = x;
    body.y = ledge;
    return;
  }
  body.x = dx > 0 ? px(tileOf(x + size.w / 2)) - size.w / 2 : px(tileOf(x - size.w / 2) + 1) + size.w / 2;
  body.vx = 0;
}

/** Moves up until a ceiling. A head that clips a corner by `forgivePx` or less slides round it. */
export function sweepUp(terrain: Terrain, body: Body, size: Size, dy: number, forgivePx = 0): void {
  const y = body.y + dy;
  body.grounded = false;
  for (let nudge = 0; nudge <= forgivePx; nudge++) {
    const side = terrain.blocks(body.x + nudge, y, size) ? -1 : 1;
    if (side === 1 || !terrain.blocks(body.x - nudge, y, size)) {
      body.x += side * nudge;
      body.y = y;
      return;
    }
  }
  body.y = px(tileOf(y - size.h) + 1) + size.h;
  body.vy = 0;
}

/** Moves down until a floor. A body that is `dropping` passes through platforms. */
export function sweepDown(terrain: Terrain, body: Body, size: Size, dy: number, dropping = false): void {
  const row = tileOf(body.y + dy);
  body.grounded = false;
  if (px(row) >= body.y - SKIN) {
    const last = tileOf(body.x + size.w / 2 - SKIN);
    for (let column = tileOf(body.x - size.w / 2 + SKIN); column <= last; column++) {
      body.grounded ||= dropping ? terrain.isSolid(column, row) : terrain.isFloor(column, row);
    }
  }
  body.y = body.grounded ? px(row) : body.y + dy;
  if (body.grounded) body.vy = 0;
}
