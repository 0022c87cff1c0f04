import type { Content } from '../../content/index.ts';
import type { LevelMap } from '../../entities/index.ts';
import { inflate, overlaps, type Rect } from '../../rules/geometry.ts';
import { px, TILE } from '../../rules/units.ts';
import { type Cells, span } from './grid.ts';
import { buildChunk, type Chunk } from './tiles.ts';

const CHUNK_TILES = 8;
const CHUNK_PX = px(CHUNK_TILES);
const KEEP_WITHIN_PX = 2 * CHUNK_PX;

/** A map's terrain, built as it comes into view and dropped when it is far behind. */
export class Chunks {
  private readonly built = new Map<string, { area: Rect; chunk: Chunk }>();
  /** What was last in view, counted in chunks. */
  private last: (Cells & { chunks: Chunk[] }) | null = null;

  constructor(
    private readonly content: Content,
    private readonly map: LevelMap,
  ) {}

  near({ x, y, w, h }: Rect): readonly Chunk[] {
    // Grass, drips and eaves reach out of their own tile.
    const left = Math.floor((x - TILE) / CHUNK_PX);
    const top = Math.floor((y - TILE) / CHUNK_PX);
    const right = Math.ceil((x + w + TILE) / CHUNK_PX);
    const bottom = Math.ceil((y + h + TILE) / CHUNK_PX);
    const { last } = this;
    if (last?.left === left && last.top === top && last.right === right && last.bottom === bottom) return last.chunks;
    const kept = inflate({ x, y, w, h }, KEEP_WITHIN_PX);
    for (const [key, { area }] of this.built) if (!overlaps(area, kept)) this.built.delete(key);
    const chunks = span(top, bottom).flatMap((row) => span(left, right).map((column) => this.at(column, row)));
    this.last = { left, top, right, bottom, chunks };
    return chunks;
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
