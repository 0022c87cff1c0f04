import { TILES } from '../../content/index.ts';
import type { LevelMap } from '../../entities/index.ts';
import { contains, inflate } from '../../rules/geometry.ts';
import { px, TILE, tileCentre } from '../../rules/units.ts';
import { mix, noise, progress } from '../paint/easing.ts';
import type { Corners, Stamp } from '../paint/pen.ts';
import { fade } from '../paint/shapes.ts';
import { type Cells, isOpenCountry, isSolid, span, tileAt } from './grid.ts';
import { planOf } from './regions.ts';

const SHARES = { rare: 1 / 30, moss: 0.3 };
/** Rock darkens with its distance in tiles from the air, which draws the eye to where the play is. */
const DEPTH = { from: 1, to: 4, shade: 0.5 };
const CORRIDOR = { shade: 0.8, underRoof: 0.5, mistRows: 3, mistAlpha: 0.3 };

/** The drawings of a block of tiles, in three layers: the wall behind a corridor, the rock, and what overhangs it. */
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

function addTile(chunk: Chunk, map: LevelMap, column: number, row: number): void {
  const { region } = map;
  const { tiles, mist } = planOf(region);
  const stamp = (name: string, dx = 0): Stamp => ({ name: `${region}/tiles/${name}`, x: px(column) + dx, y: px(row) });
  const oneOf = (names: string[]): string => names[Math.floor(noise(column, row, 1) * names.length)] ?? '';
  const isOpen = (dx: number, dy: number): boolean => !isSolid(map, column + dx, row + dy);
  const luck = noise(column, row);
  const tile = tileAt(map, column, row);

  if (tile === TILES.solid) {
    const isTop = isOpen(0, -1);
    const isMossy = isTop && luck < SHARES.moss;
    const surface = isMossy ? tiles.moss : tiles.top;
    const inside = luck < SHARES.rare ? tiles.rare : tiles.fill;
    const shades = byCorner(column, row, (x, y) => rockShade(map, x, y));
    chunk.bases.push({ ...stamp(oneOf(isTop ? surface : inside)), shades, abuts: true });
    const edge = isTop ? 'corner' : 'wall';
    if (isOpen(0, 1)) chunk.trims.push(stamp('underside'));
    if (isOpen(-1, 0)) chunk.trims.push(stamp(`${edge}_left`));
    if (isOpen(1, 0)) chunk.trims.push(stamp(`${edge}_right`));
    if (isMossy && tileAt(map, column, row - 1) === TILES.air) chunk.trims.push(stamp(oneOf(tiles.grass), TILE / 2));
    return;
  }
  if (tiles.corridor.length > 0 && isInCorridor(map, column, row)) {
    const shades = byCorner(column, row, (x, y) => (isSolid(map, x, y - 1) ? CORRIDOR.underRoof : CORRIDOR.shade));
    chunk.back.push({ ...stamp(oneOf(tiles.corridor)), shades, abuts: true });
    const h = px(CORRIDOR.mistRows);
    const hasHeadroom = span(1, CORRIDOR.mistRows).every((up) => isOpen(0, -up));
    const area = { x: px(column), y: px(row + 1) - h, w: TILE, h };
    if (hasHeadroom && !isOpen(0, 1)) chunk.bases.push(fade(area, mist, CORRIDOR.mistAlpha, 'bottom'));
  }
  if (tile === TILES.spikes) chunk.trims.push(stamp('spikes'));
  if (tile === TILES.fence) chunk.bases.push(stamp('fence'));
  if (tile === TILES.furniture) chunk.bases.push({ ...stamp('furniture'), abuts: true });
  if (tile !== TILES.platform) return;
  const endsAt = (dx: number): boolean => isOpen(dx, 0) && tileAt(map, column + dx, row) !== TILES.platform;
  chunk.bases.push({ ...stamp('platform'), abuts: true });
  if (endsAt(-1)) chunk.trims.push(stamp('platform_end'));
  if (endsAt(1)) chunk.trims.push({ ...stamp('platform_end', TILE), scaleX: -1 });
}

export function buildChunk(map: LevelMap, { left, top, right, bottom }: Cells): Chunk {
  const chunk: Chunk = { back: [], bases: [], trims: [] };
  for (const row of span(top, bottom)) {
    for (const column of span(left, right)) addTile(chunk, map, column, row);
  }
  return chunk;
}
