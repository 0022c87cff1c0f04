import { TILES } from '../../content/index.ts';
import type { Barrier, LevelMap } from '../../entities/index.ts';
import { distance, type Point, type Rect } from '../../rules/geometry.ts';
import { px, TILE, tileOf } from '../../rules/units.ts';
import type { Stage } from '../sim.ts';

const SOLID = 1;
const FLOOR = 2;
const SHARP = 4;

const TRAITS: Readonly<Record<string, number>> = {
  [TILES.solid]: SOLID | FLOOR,
  [TILES.platform]: FLOOR,
  [TILES.spikes]: SHARP,
};

/** Keeps an edge that only touches a tile out of it. */
export const SKIN = 0.001;

/** Spikes fill only the bottom of their tile. */
const SPIKE_CLEARANCE_PX = TILE / 2;

/** A map and its barriers as a grid that is quick to ask. */
export class Terrain {
  private readonly width: number;
  private readonly height: number;
  private readonly cells: Uint8Array;

  constructor(
    readonly map: LevelMap,
    readonly barriers: readonly Pick<Barrier, 'rect'>[] = [],
  ) {
    this.width = map.rows[0]?.length ?? 0;
    this.height = map.rows.length;
    this.cells = Uint8Array.from(map.rows.join(''), (mark) => TRAITS[mark] ?? 0);
    for (const { rect } of barriers) {
      for (let row = tileOf(rect.y); row < tileOf(rect.y + rect.h); row++) {
        const first = row * this.width + tileOf(rect.x);
        this.cells.fill(SOLID | FLOOR, first, first + tileOf(rect.w));
      }
    }
  }

  get bounds(): Rect {
    return { x: 0, y: 0, w: px(this.width), h: px(this.height) };
  }

  isSolid(column: number, row: number): boolean {
    return (this.traitsAt(column, row) & SOLID) !== 0;
  }

  /** Whether its top can be stood on. */
  isFloor(column: number, row: number): boolean {
    return (this.traitsAt(column, row) & FLOOR) !== 0;
  }

  blocks(box: Rect): boolean {
    return this.touches(box.x, box.y, box.x + box.w, box.y + box.h, SOLID);
  }

  pricks(box: Rect): boolean {
    const tips = box.y + box.h - SPIKE_CLEARANCE_PX;
    return this.touches(box.x, tips, box.x + box.w, tips + 1, SHARP);
  }

  /** Whether no wall lies on the straight line between two points. */
  isClear(from: Point, to: Point): boolean {
    const steps = Math.max(1, Math.ceil(distance(from, to) / (TILE / 4)));
    for (let step = 0; step <= steps; step++) {
      const share = step / steps;
      if (this.isSolid(tileOf(from.x + (to.x - from.x) * share), tileOf(from.y + (to.y - from.y) * share))) {
        return false;
      }
    }
    return true;
  }

  /** The spot on the first floor at or below a point. */
  floorBelow({ x, y }: Point): Point {
    let row = tileOf(y - SKIN) + 1;
    while (!this.isFloor(tileOf(x), row)) row++;
    return { x, y: px(row) };
  }

  private traitsAt(column: number, row: number): number {
    if (column < 0 || column >= this.width || row < 0 || row >= this.height) return SOLID | FLOOR;
    return this.cells[row * this.width + column] ?? 0;
  }

  private touches(left: number, top: number, right: number, bottom: number, trait: number): boolean {
    for (let row = tileOf(top + SKIN); row <= tileOf(bottom - SKIN); row++) {
      for (let column = tileOf(left + SKIN); column <= tileOf(right - SKIN); column++) {
        if (this.traitsAt(column, row) & trait) return true;
      }
    }
    return false;
  }
}

export function terrainOf({ place, caches }: Stage): Terrain {
  if (caches.terrain?.map !== place.map || caches.terrain.barriers !== place.barriers) {
    caches.terrain = new Terrain(place.map, place.barriers);
    caches.graphs.clear();
  }
  return caches.terrain;
}
