import { isLanternMark, TILES } from '../../../content/index.ts';
import type { Barrier, Ledge, LevelMap, Place } from '../../../entities/index.ts';
import { clamp, lengthOf, type Point, type Rect, type Size } from '../../../rules/geometry.ts';
import { px, TILE, tileOf } from '../../../rules/units.ts';
import { cacheOf, type Stage } from '../../sim.ts';
import { Waters } from './waters.ts';

const SOLID = 1;
const FLOOR = 2;
const SHARP = 4;
const STOPS_ARROWS = 8;
const LIFTS = 16;
const SPRINGS = 32;

/** The code here uses the unexported constants, which the engine folds into it. */
export const TRAIT = { solid: SOLID, floor: FLOOR, sharp: SHARP, lifts: LIFTS, springs: SPRINGS } as const;

export type Trait = typeof SOLID | typeof FLOOR | typeof SHARP | typeof STOPS_ARROWS | typeof LIFTS | typeof SPRINGS;

const WALL = SOLID | FLOOR | STOPS_ARROWS;

function traitsOf(mark: string, withDevices: boolean): number {
  if (mark === TILES.solid || mark === TILES.furniture) return WALL;
  if (mark === TILES.fence) return SOLID | FLOOR;
  if (withDevices && (isLanternMark(mark) || mark === TILES.ledger)) return FLOOR;
  if (mark === TILES.platform || (withDevices && mark === TILES.crumble)) return FLOOR;
  if (withDevices && mark === TILES.updraft) return LIFTS;
  if (withDevices && mark === TILES.stalk) return SPRINGS;
  return mark === TILES.spikes ? SHARP : 0;
}

/** Whether it is felt by the hero alone. */
export function isDeviceMark(mark: string): boolean {
  return traitsOf(mark, true) !== traitsOf(mark, false);
}

function traitsByCharCode(withDevices: boolean): Uint8Array {
  return Uint8Array.from({ length: 128 }, (_, code) => traitsOf(String.fromCharCode(code), withDevices));
}

const TRAITS = { plain: traitsByCharCode(false), withDevices: traitsByCharCode(true) };

function cellsOf({ rows, firstColumn }: LevelMap, { x, y, w, h }: Rect, traits: Uint8Array): Uint8Array {
  const cells = new Uint8Array(w * h);
  const first = x - firstColumn;
  let cell = 0;
  for (const marks of rows.slice(y, y + h)) {
    for (let column = first; column < first + w; column++) cells[cell++] = traits[marks.charCodeAt(column)] ?? 0;
  }
  return cells;
}

/** In tiles: the part of a map that an area covers, or else all of it. */
function tilesOf({ rows, firstColumn }: LevelMap, area: Rect | undefined): Rect {
  const width = rows[0]?.length ?? 0;
  if (!area) return { x: firstColumn, y: 0, w: width, h: rows.length };
  const x = clamp(tileOf(area.x), firstColumn, firstColumn + width);
  const y = clamp(tileOf(area.y), 0, rows.length);
  const right = clamp(tileOf(area.x + area.w), x, firstColumn + width);
  return { x, y, w: right - x, h: clamp(tileOf(area.y + area.h), y, rows.length) - y };
}

/** Keeps an edge that only touches a tile out of it. */
export const SKIN = 0.001;

/** Spikes fill only the bottom of their tile. */
const SPIKE_CLEARANCE_PX = TILE / 2;

/**
 * A map and its barriers as a grid that is quick to ask. Ledges, updrafts and stalks are for the hero alone:
 * they count only when the list of `fallen` ledges is given. The questions of every tick take bare numbers, since
 * a box made for each would cost more than the answer.
 */
export class Terrain {
  /** The tide and the turtles, for one who is borne by them. No jump graph counts on them. */
  waters: Waters | null = null;
  private readonly firstColumn: number = 0;
  private readonly firstRow: number = 0;
  private readonly width: number = 0;
  private readonly height: number = 0;
  protected readonly cells: Uint8Array;

  /** With an `area`, only that is read from the map, which is far quicker for one room. */
  constructor(
    map: LevelMap,
    barriers: readonly Pick<Barrier, 'rect'>[] = [],
    fallen: readonly Ledge[] | null = null,
    area?: Rect,
  ) {
    const tiles = tilesOf(map, area);
    this.firstColumn = tiles.x;
    this.firstRow = tiles.y;
    this.width = tiles.w;
    this.height = tiles.h;
    this.cells = cellsOf(map, tiles, fallen ? TRAITS.withDevices : TRAITS.plain);
    for (const { column, row, length } of fallen ?? []) this.fill(column, row, length, 0);
    for (const { rect } of barriers) {
      for (let row = tileOf(rect.y); row < tileOf(rect.y + rect.h); row++)
        this.fill(tileOf(rect.x), row, tileOf(rect.w), WALL);
    }
  }

  get bounds(): Rect {
    return { x: px(this.firstColumn), y: px(this.firstRow), w: px(this.width), h: px(this.height) };
  }

  isSolid(column: number, row: number): boolean {
    return this.has(column, row, SOLID);
  }

  /** Whether its top can be stood on. */
  isFloor(column: number, row: number): boolean {
    return this.has(column, row, FLOOR);
  }

  /** Whether a wall is in the way of a body of that size with its feet there. */
  blocks(x: number, y: number, { w, h }: Size): boolean {
    const left = x - w / 2;
    return this.anyIn(tileOf(left + SKIN), tileOf(left + w - SKIN), tileOf(y - h + SKIN), tileOf(y - SKIN), SOLID);
  }

  /** Whether it would stand in spikes there. */
  pricks(x: number, y: number, { w }: Size): boolean {
    const left = x - w / 2;
    const tips = y - SPIKE_CLEARANCE_PX;
    return this.anyIn(
      tileOf(left + SKIN),
      tileOf(left + w - SKIN),
      tileOf(tips + SKIN),
      tileOf(tips + 1 - SKIN),
      SHARP,
    );
  }

  hasSpikesIn({ x, y, w, h }: Rect): boolean {
    const { firstColumn, firstRow } = this;
    // There are none outside, and an area that reaches there would be gone through tile by tile.
    return this.anyIn(
      Math.max(firstColumn, tileOf(x)),
      Math.min(firstColumn + this.width - 1, tileOf(x + w)),
      Math.max(firstRow, tileOf(y)),
      Math.min(firstRow + this.height - 1, tileOf(y + h)),
      SHARP,
    );
  }

  lifts(x: number, y: number): boolean {
    return this.has(tileOf(x), tileOf(y - TILE / 2), LIFTS);
  }

  springs(x: number, y: number): boolean {
    return this.has(tileOf(x), tileOf(y), SPRINGS);
  }

  stopsArrows(column: number, row: number): boolean {
    return this.has(column, row, STOPS_ARROWS);
  }

  /** Whether nothing that stops a body or a blade lies on the straight line between two points. */
  isClear(from: Point, to: Point): boolean {
    return !this.crosses(from, to, SOLID);
  }

  /** The same for an arrow, which passes through fences. */
  hasLineOfFire(from: Point, to: Point): boolean {
    return !this.crosses(from, to, STOPS_ARROWS);
  }

  /** The spot on the first floor at or below a point. */
  floorBelow({ x, y }: Point): Point {
    let row = tileOf(y - SKIN) + 1;
    while (!this.isFloor(tileOf(x), row)) row++;
    return { x, y: px(row) };
  }

  /** All that lies outside is wall. */
  traitsAt(column: number, row: number): number {
    const across = column - this.firstColumn;
    const down = row - this.firstRow;
    if (across < 0 || across >= this.width || down < 0 || down >= this.height) return WALL;
    return this.cells[down * this.width + across] ?? 0;
  }

  private fill(column: number, row: number, length: number, traits: number): void {
    const { width } = this;
    const across = column - this.firstColumn;
    const start = (row - this.firstRow) * width;
    if (start >= 0) this.cells.fill(traits, start + clamp(across, 0, width), start + clamp(across + length, 0, width));
  }

  /** Every question comes down to this one or to `anyIn`. */
  protected has(column: number, row: number, trait: Trait): boolean {
    return (this.traitsAt(column, row) & trait) !== 0;
  }

  private crosses(from: Point, to: Point, trait: Trait): boolean {
    const { x, y } = from;
    const dx = to.x - x;
    const dy = to.y - y;
    const steps = Math.max(1, Math.ceil(lengthOf(dx, dy) / (TILE / 4)));
    for (let step = 0; step <= steps; step++) {
      const share = step / steps;
      if (this.has(tileOf(x + dx * share), tileOf(y + dy * share), trait)) return true;
    }
    return false;
  }

  protected anyIn(firstColumn: number, lastColumn: number, firstRow: number, lastRow: number, trait: Trait): boolean {
    const { cells, width } = this;
    const left = firstColumn - this.firstColumn;
    const right = lastColumn - this.firstColumn;
    const top = firstRow - this.firstRow;
    const bottom = lastRow - this.firstRow;
    if (left < 0 || right >= width || top < 0 || bottom >= this.height) {
      return this.anyTileByTile(firstColumn, lastColumn, firstRow, lastRow, trait);
    }
    let found = 0;
    for (let start = top * width; start <= bottom * width; start += width) {
      for (let cell = start + left; cell <= start + right; cell++) found |= cells[cell] ?? 0;
    }
    return (found & trait) !== 0;
  }

  protected anyTileByTile(
    firstColumn: number,
    lastColumn: number,
    firstRow: number,
    lastRow: number,
    trait: Trait,
  ): boolean {
    for (let row = firstRow; row <= lastRow; row++) {
      for (let column = firstColumn; column <= lastColumn; column++) if (this.has(column, row, trait)) return true;
    }
    return false;
  }
}

/** A terrain, and what it was built from. */
interface Built extends Pick<Place, 'map' | 'barriers'> {
  fallen: string;
  terrain: Terrain;
}

function terrainCache(): { plain: Built | null; footing: Built | null } {
  return { plain: null, footing: null };
}

export function terrainOf(stage: Stage): Terrain {
  const { map, barriers } = stage.place;
  const cache = cacheOf(stage, terrainCache);
  if (cache.plain?.map !== map || cache.plain.barriers !== barriers) {
    cache.plain = { map, barriers, fallen: '', terrain: new Terrain(map, barriers) };
  }
  return cache.plain.terrain;
}

/** The terrain as the hero finds it, devices and all. */
export function footingOf(stage: Stage): Terrain {
  const { map, barriers, ledges } = stage.place;
  const cache = cacheOf(stage, terrainCache);
  let fallen = '';
  for (const ledge of ledges) if (ledge.fallen) fallen += `${ledge.column},${ledge.row} `;
  if (cache.footing?.map !== map || cache.footing.barriers !== barriers || cache.footing.fallen !== fallen) {
    const gone = ledges.filter((ledge) => ledge.fallen);
    const terrain = new Terrain(map, barriers, gone);
    // Finding them takes a search of the whole map, and a ledge may fall at any moment of a fight.
    terrain.waters =
      cache.footing?.map === map ? cache.footing.terrain.waters : Waters.of(stage.content.rules.devices, map);
    cache.footing = { map, barriers, fallen, terrain };
  }
  const { waters } = cache.footing.terrain;
  if (waters) waters.clockTicks = stage.world.run?.clockTicks ?? 0;
  return cache.footing.terrain;
}
