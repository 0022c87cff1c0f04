import { type Content, type SceneryDef, TILES } from '../../content/index.ts';
import type { LevelMap } from '../../entities/index.ts';
import { contains, inflate } from '../../rules/geometry.ts';
import { px, TILE, tileCentre } from '../../rules/units.ts';
import { mix, noise, progress } from '../paint/easing.ts';
import type { Corners, Stamp } from '../paint/pen.ts';
import { fade } from '../paint/shapes.ts';
import { type Cells, isOpenCountry, isSolid, span, tileAt } from './grid.ts';
import { INLAY_PLOT, inlayAt } from './inlays.ts';
import { regionAt } from './regions.ts';

const SHARES = { rare: 1 / 30, moss: 0.3, drips: 0.4 };
/** Rock darkens with its distance in tiles from the air, which draws the eye to where the play is. */
const DEPTH = { from: 1, to: 4, shade: 0.5 };
const CORRIDOR = { shade: 0.8, underRoof: 0.5, mistRows: 3, mistAlpha: 0.3 };

/** The drawings of a block of tiles, in three layers: the wall behind a corridor, the rock, and what lies over it. */
export interface Chunk {
  back: Stamp[];
  bases: Stamp[];
  trims: Stamp[];
}

function byCorner(column: number, row: number, valueAt: (column: number, row: number) => number): Corners {
  return [valueAt(column, row), valueAt(column + 1, row), valueAt(column, row + 1), valueAt(column + 1, row + 1)];
}

/** For the top left corner of a tile. */
function rockShade(map: LevelMap, column: number, row: number): number {
  let nearest: number = DEPTH.to;
  for (let y = row - DEPTH.to; y < row + DEPTH.to; y++) {
    for (let x = column - DEPTH.to; x < column + DEPTH.to; x++) {
      if (isSolid(map, x, y)) continue;
      nearest = Math.min(nearest, Math.hypot(Math.max(x - column, column - x - 1), Math.max(y - row, row - y - 1)));
    }
  }
  return mix(1, DEPTH.shade, progress(nearest - DEPTH.from, DEPTH.to - DEPTH.from));
}

function isInCorridor(map: LevelMap, column: number, row: number): boolean {
  const middle = { x: tileCentre(column), y: tileCentre(row) };
  return !isOpenCountry(map) && !map.rooms.some(({ bounds }) => contains(inflate(bounds, -TILE), middle));
}

function addTile(chunk: Chunk, map: LevelMap, column: number, row: number, { tiles, mist }: SceneryDef): void {
  const stamp = (name: string, dx = 0): Stamp => ({ name, x: px(column) + dx, y: px(row) });
  const solid = (name: string, shades?: Corners): Stamp => ({ name, x: px(column), y: px(row), shades, abuts: true });
  const part = (name: string, dx = 0): Stamp => stamp(`${map.region}/tiles/${name}`, dx);
  const oneOf = (names: string[]): string => names[Math.floor(noise(column, row, 1) * names.length)] ?? '';
  const isOpen = (dx: number, dy: number): boolean => !isSolid(map, column + dx, row + dy);
  const luck = noise(column, row);
  const tile = tileAt(map, column, row);

  if (tile === TILES.solid) {
    const isTop = isOpen(0, -1);
    const isMossy = isTop && tiles.grass.length > 0 && luck < SHARES.moss;
    const surface = isMossy ? tiles.moss : tiles.top;
    const inside = luck < SHARES.rare ? tiles.rare : tiles.fill;
    const shades = byCorner(column, row, (x, y) => rockShade(map, x, y));
    chunk.bases.push(solid(oneOf(isTop ? surface : inside), shades));
    const edge = isTop ? tiles.corner : `${map.region}/tiles/wall`;
    if (isOpen(0, 1)) chunk.trims.push(part('underside'));
    const isDripping = tiles.drips.length > 0 && 1 - luck < SHARES.drips && tileAt(map, column, row + 1) === TILES.air;
    if (isDripping) chunk.trims.push(stamp(oneOf(tiles.drips)));
    if (isOpen(-1, 0)) chunk.trims.push(stamp(`${edge}_left`));
    if (isOpen(1, 0)) chunk.trims.push(stamp(`${edge}_right`));
    if (isMossy && tileAt(map, column, row - 1) === TILES.air) chunk.trims.push(stamp(oneOf(tiles.grass), TILE / 2));
    return;
  }
  if (tiles.corridor.length > 0 && isInCorridor(map, column, row)) {
    const shades = byCorner(column, row, (x, y) => (isSolid(map, x, y - 1) ? CORRIDOR.underRoof : CORRIDOR.shade));
    chunk.back.push(solid(oneOf(tiles.corridor), shades));
    const h = px(CORRIDOR.mistRows);
    const hasHeadroom = span(1, CORRIDOR.mistRows).every((up) => isOpen(0, -up));
    const area = { x: px(column), y: px(row + 1) - h, w: TILE, h };
    if (hasHeadroom && !isOpen(0, 1)) chunk.bases.push(fade(area, mist, CORRIDOR.mistAlpha, 'bottom'));
  }
  if (tile === TILES.spikes) chunk.trims.push(part('spikes'));
  if (tile === TILES.fence) chunk.bases.push(part('fence'));
  if (tile === TILES.furniture) chunk.bases.push(solid(`${map.region}/tiles/furniture`));
  if (tile !== TILES.platform) return;
  const endsAt = (dx: number): boolean => isOpen(dx, 0) && tileAt(map, column + dx, row) !== TILES.platform;
  chunk.bases.push(solid(`${map.region}/tiles/platform`));
  if (endsAt(-1)) chunk.trims.push(part('platform_end'));
  if (endsAt(1)) chunk.trims.push({ ...part('platform_end', TILE), scaleX: -1 });
}

export function buildChunk(content: Content, map: LevelMap, { left, top, right, bottom }: Cells): Chunk {
  const chunk: Chunk = { back: [], bases: [], trims: [] };
  for (const row of span(top, bottom)) {
    for (const column of span(left, right)) {
      const plan = content.scenery.get(regionAt(content, map, column));
      addTile(chunk, map, column, row, plan);
      const beginsPlot = column % INLAY_PLOT === 0 && row % INLAY_PLOT === 0;
      if (beginsPlot) chunk.trims.push(...inlayAt(map, column, row, plan.tiles.inlays));
    }
  }
  return chunk;
}
