import type { Content } from '../../../content/index.ts';
import { px, TILE } from '../../../rules/units.ts';

/** The x of a point that many metres east of the village's edge. */
export function xAtMetres({ village, wilds }: Content, metres: number): number {
  return px(village.chunks * wilds.land.chunkColumns + metres);
}

/** Negative inside the village. */
export function metresAt(content: Content, x: number): number {
  return (x - xAtMetres(content, 0)) / TILE;
}
