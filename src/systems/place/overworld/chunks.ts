import { type Content, TILES } from '../../../content/index.ts';
import { approach } from '../../../rules/geometry.ts';
import { chance, createRng, pickWeighted, type Rng, randomInt } from '../../../rules/rng.ts';

/** A stretch of the land: a string of tiles from top to bottom for each column. */
export type Chunk = string[][];

/** A level piece of ground within a chunk. */
interface Stretch {
  first: number;
  length: number;
  floorRow: number;
}

type Feature = keyof Content['wilds']['land']['features'];

const STRETCHES = 3;
/** No step up is higher than a plain jump. */
const HIGHEST_STEP = 2;
const PLATFORM_RISE = 3;

function draw(chunk: Chunk, first: number, length: number, row: number, mark: string): void {
  for (const column of chunk.slice(first, first + length)) column[row] = mark;
}

const FEATURES: Record<Feature, (rng: Rng, chunk: Chunk, stretch: Stretch) => void> = {
  nothing: () => undefined,
  platforms(rng, chunk, { first, length, floorRow }) {
    const width = randomInt(rng, { min: 4, max: length - 4 });
    const left = first + randomInt(rng, { min: 2, max: length - width - 2 });
    draw(chunk, left, width, floorRow - PLATFORM_RISE, TILES.platform);
    if (chance(rng, 0.5)) draw(chunk, left + 1, width - 1, floorRow - 2 * PLATFORM_RISE, TILES.platform);
  },
  fence(rng, chunk, { first, length, floorRow }) {
    const column = first + randomInt(rng, { min: 3, max: length - 4 });
    for (const row of [floorRow - 1, floorRow - 2]) draw(chunk, column, 1, row, TILES.fence);
  },
  furniture(rng, chunk, { first, length, floorRow }) {
    const column = first + randomInt(rng, { min: 3, max: length - 5 });
    draw(chunk, column, 2, floorRow - 1, TILES.furniture);
    draw(chunk, column + 1, 1, floorRow - 2, TILES.furniture);
  },
};

/** The first chunk beyond the village is level and bare too, so that a new seed changes nothing in sight of home. */
function isTame({ village }: Content, index: number): boolean {
  return index <= village.chunks;
}

/** How high the ground is where a chunk begins. Each chunk can work out both its ends alone. */
function hillAt(content: Content, seed: string, index: number): number {
  if (isTame(content, index - 1)) return 0;
  return randomInt(createRng(seed, `hill ${index}`), { min: 0, max: content.wilds.land.highestHill });
}

/** It depends on the seed and its index alone, so it is the same whenever it is walked. */
export function chunkAt(content: Content, seed: string, index: number): Chunk {
  const { chunkColumns, rows, floorRow: lowest, features } = content.wilds.land;
  const rng = createRng(seed, `chunk ${index}`);
  const chunk = Array.from({ length: chunkColumns }, () => Array<string>(rows).fill(TILES.air));
  let hill = hillAt(content, seed, index);
  for (let piece = 0; piece < STRETCHES; piece++) {
    const first = Math.floor((piece * chunkColumns) / STRETCHES);
    const length = Math.floor(((piece + 1) * chunkColumns) / STRETCHES) - first;
    const floorRow = lowest - hill;
    for (const column of chunk.slice(first, first + length)) column.fill(TILES.solid, floorRow);
    const kinds = Object.keys(FEATURES) as Feature[];
    const feature = isTame(content, index) ? 'nothing' : pickWeighted(rng, kinds, (kind) => features[kind]);
    FEATURES[feature](rng, chunk, { first, length, floorRow });
    hill = approach(hill, hillAt(content, seed, index + 1), HIGHEST_STEP);
  }
  return chunk;
}
