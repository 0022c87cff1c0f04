import { actNumbered, VILLAGE } from '../../content/index.ts';
import { COMMON_PACK } from '../../platform/art.ts';
import { tileOf } from '../../rules/units.ts';
import { nextAct, type Seen } from '../../systems/queries/index.ts';
import { regionAt } from '../scenery/regions.ts';

/** In tiles beyond the screen's edge: as far as a tree or a fading sky can reach, and a few seconds' run more. */
const BEYOND_SCREEN = { shown: 16, near: 48 };
/** No region is narrower. */
const STRIDE_TILES = 16;

/** The packs of art that a place calls for. */
export interface ArtNeeds {
  /** It cannot be drawn without these. */
  shown: string[];
  /** These too are kept as textures, since the hero may walk into them with no pause. */
  near: string[];
  /** Where a stair or the way home leads. These are only fetched. */
  next: string[];
}

/** From the world alone, so it makes no difference how it came to be there. */
export function artNeedsOf(seen: Seen, screenWidth: number): ArtNeeds {
  const { content } = seen;
  const { place, run } = seen.world;
  const home = [VILLAGE, content.wilds.reaches[0]];
  if (!place) return { shown: [COMMON_PACK], near: [COMMON_PACK], next: home };
  const { map, camera } = place;
  function within(beyond: number): string[] {
    const reach = Math.ceil((tileOf(screenWidth / 2) + beyond) / STRIDE_TILES) * STRIDE_TILES;
    const packs = new Set([COMMON_PACK, map.region]);
    for (let dx = -reach; dx <= reach; dx += STRIDE_TILES) packs.add(regionAt(content, map, tileOf(camera.x) + dx));
    return [...packs];
  }
  // Before a descent there is no seed, so any region of the first act may come.
  const below = run?.kind === 'descent' ? (nextAct(seen)?.regions ?? []) : actNumbered(content, 1).regions;
  return {
    shown: within(BEYOND_SCREEN.shown),
    near: within(BEYOND_SCREEN.near),
    next: [...below, ...home],
  };
}
