import {
  type LanternLedge,
  type Ledger,
  lanternLedgesIn,
  ledgersIn,
  type RoofTrack,
  roofTracksIn,
} from '../../../content/index.ts';
import type { LevelMap } from '../../../entities/index.ts';
import { cacheOf, type Play } from '../../sim.ts';

export interface Devices {
  lanterns: readonly LanternLedge[];
  roofs: readonly RoofTrack[];
  ledgers: readonly Ledger[];
}

function deviceCache(): Devices & { map: LevelMap | null } {
  return { map: null, lanterns: [], roofs: [], ledgers: [] };
}

/** They follow from the map, so no save holds them. */
export function devicesIn(play: Play): Devices {
  const { map } = play.place;
  const cache = cacheOf(play, deviceCache);
  if (cache.map === map) return cache;
  const { rows } = map;
  return Object.assign(cache, {
    map,
    lanterns: lanternLedgesIn(rows),
    roofs: roofTracksIn(rows),
    ledgers: ledgersIn(rows),
  });
}
