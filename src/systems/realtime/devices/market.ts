import { type LanternLedge, lanternLedgesIn, type RoofTrack, roofTracksIn } from '../../../content/index.ts';
import type { LevelMap } from '../../../entities/index.ts';
import { cacheOf, type Play } from '../../sim.ts';

export interface MarketDevices {
  lanterns: readonly LanternLedge[];
  roofs: readonly RoofTrack[];
}

function marketCache(): MarketDevices & { map: LevelMap | null } {
  return { map: null, lanterns: [], roofs: [] };
}

/** They follow from the map, and their state from the act's clock, so a save holds neither. */
export function marketOf(play: Play): MarketDevices {
  const { map } = play.place;
  const cache = cacheOf(play, marketCache);
  if (cache.map !== map) {
    cache.map = map;
    cache.lanterns = lanternLedgesIn(map.rows);
    cache.roofs = roofTracksIn(map.rows);
  }
  return cache;
}
