import { type Content, TILES } from '../../../content/index.ts';
import { type Box, CHEST, newId } from '../../../entities/index.ts';
import type { Point } from '../../../rules/geometry.ts';
import { chance, createRng, pick, type Range, randomInt } from '../../../rules/rng.ts';
import { px, tileCentre } from '../../../rules/units.ts';
import type { Sim } from '../../sim.ts';
import { type Chunk, chunkAt } from './chunks.ts';
import { metresAt } from './distance.ts';

/** The highest place to stand in each column that has open ground or a platform. */
export function perchesOf(content: Content, chunk: Chunk, index: number, marks: readonly string[]): Point[] {
  return chunk.flatMap((column, across) => {
    const row = column.findIndex((mark) => marks.includes(mark));
    const x = tileCentre(index * content.wilds.land.chunkColumns + across);
    return column[row - 1] === TILES.air ? { x, y: px(row) } : [];
  });
}

function creditsAt({ wilds: { finds } }: Content, metres: number): Range {
  const share = Math.min(1, metres / finds.richestAtMetres);
  const between = (end: keyof Range): number =>
    Math.round(finds.firstCredits[end] + (finds.richestCredits[end] - finds.firstCredits[end]) * share);
  return { min: between('min'), max: between('max') };
}

/** The box or chest that lies in a chunk, if any. */
export function findsIn({ content, world }: Sim, seed: string, index: number): Box[] {
  const { boxChance, chestChance } = content.wilds.finds;
  const rng = createRng(seed, `finds ${index}`);
  if (index <= content.village.chunks || !chance(rng, boxChance)) return [];
  const at = pick(rng, perchesOf(content, chunkAt(content, seed, index), index, [TILES.solid, TILES.platform]));
  const look = chance(rng, chestChance) ? CHEST : pick(rng, content.rules.encounters.boxes.looks);
  const credits = randomInt(rng, creditsAt(content, metresAt(content, at.x)));
  return [{ id: newId(world), room: null, look, credits, opened: false, ...at }];
}
