import type { Content } from '../../content/index.ts';
import type { LevelMap } from '../../entities/index.ts';
import { inflate, overlaps, type Rect } from '../../rules/geometry.ts';
import { px, TILE } from '../../rules/units.ts';
import { span } from './grid.ts';
import { buildChunk, type Chunk } from './tiles.ts';

const CHUNK_TILES = 8;
const CHUNK_PX = px(CHUNK_TILES);
const KEEP_WITHIN_PX = 2 * CHUNK_PX;

/** A map's terrain, built as it comes into view and dropped when it is far behind. */
export class Chunks {
  private readonly built = new Map<string, { area: Rect; chunk: Chunk }>();

  constructor(
    private readonly content: Content,
    private readonly map: LevelMap,
  ) {}

  near(view: Rect): Chunk[] {
    const kept = inflate(view, KEEP_WITHIN_PX);
    for (const [key, { area }] of this.built) if (!overlaps(area, kept)) this.built.delete(key);
    // Grass, drips and eaves reach out of their own tile.
    const { x, y, w, h } = inflate(view, TILE);
    const across = (from: number, length: number): number[] =>
      span(Math.floor(from / CHUNK_PX), Math.ceil((from + length) / CHUNK_PX));
    return across(y, h).flatMap((row) => across(x, w).map((column) => this.at(column, row)));
  }

  private at(column: number, row: number): Chunk {
    const key = `${column},${row}`;
    const known = this.built.get(key);
    if (known) return known.chunk;
    const [left, top] = [column * CHUNK_TILES, row * CHUNK_TILES];
    const chunk = buildChunk(this.content, this.map, {
      left,
      top,
      right: left + CHUNK_TILES,
      bottom: top + CHUNK_TILES,
    });
    this.built.set(key, { area: { x: px(left), y: px(top), w: CHUNK_PX, h: CHUNK_PX }, chunk });
    return chunk;
  }
}
