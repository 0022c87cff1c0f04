import type { Content } from '../../content/index.ts';
import type { LevelMap } from '../../entities/index.ts';
import { DUNGEON_PLANS } from './dungeonPlans.ts';
import { isOpenCountry } from './grid.ts';
import { LAND_PLANS, REACHES } from './landPlans.ts';
import type { RegionPlan } from './plan.ts';

export const PLANS = { ...DUNGEON_PLANS, ...LAND_PLANS };

/** East of the village the reaches follow each other, and then come round again. */
const MILESTONES_PER_REACH = 2;

export function planOf(region: string): RegionPlan {
  const plan = PLANS[region];
  if (!plan) throw new Error(`There is no furnishing plan for the region "${region}"`);
  return plan;
}

/** The first column of the Wilds. */
export function villageEnd({ village, wilds }: Content): number {
  return village.chunks * wilds.land.chunkColumns;
}

/** A dungeon is one region throughout; open country changes from west to east. */
export function regionAt(content: Content, map: LevelMap, column: number): string {
  if (!isOpenCountry(map)) return map.region;
  const metres = column - villageEnd(content);
  if (metres < 0) return 'village';
  const reach = Math.floor(metres / (MILESTONES_PER_REACH * content.wilds.milestoneMetres));
  return REACHES[reach % REACHES.length] ?? map.region;
}
