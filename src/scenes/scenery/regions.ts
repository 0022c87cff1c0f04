import { type Content, VILLAGE } from '../../content/index.ts';
import type { LevelMap } from '../../entities/index.ts';
import { isOpenCountry } from './grid.ts';

/** The first column of the Wilds. */
export function villageEnd({ village, wilds }: Content): number {
  return village.chunks * wilds.land.chunkColumns;
}

/** A dungeon is one region throughout; open country changes from west to east. */
export function regionAt(content: Content, map: LevelMap, column: number): string {
  if (!isOpenCountry(map)) return map.region;
  const metres = column - villageEnd(content);
  if (metres < 0) return VILLAGE;
  const { reaches, reachMetres } = content.wilds;
  return reaches[Math.floor(metres / reachMetres) % reaches.length] ?? map.region;
}
