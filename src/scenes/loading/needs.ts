import { actNumbered, type Content, stanceOf, VILLAGE } from '../../content/index.ts';
import type { Place } from '../../entities/index.ts';
import { type ArtManifest, COMMON_PACK, heroLayers } from '../../platform/art.ts';
import { unlockMetres } from '../../rules/monsterStats.ts';
import { tileOf } from '../../rules/units.ts';
import { bossAhead, heroOf, nextAct, type Seen, villagers } from '../../systems/queries/index.ts';
import { lookOf } from '../actors/heroLook.ts';
import { regionAt, villageEnd } from '../scenery/regions.ts';
import { addMentions } from './mentions.ts';

/** In tiles beyond the screen's edge: as far as a tree or a fading sky can reach, and a few seconds' run more. */
const BEYOND_SCREEN = { shown: 16, near: 48 };
/** No region is narrower. */
const STRIDE_TILES = 16;
/** Where the pack of a thing lies, by its id. */
const FOLDERS = ['actors', 'cards', 'omens', 'relics', 'items', 'held'];

/** The packs of art that a place calls for. */
export interface ArtNeeds {
  /** It cannot be played without these. */
  shown: string[];
  /** The hero and all that the run holds. These are waited for on arriving, and later are drawn once they come. */
  carried: string[];
  /** What the hero may meet with no pause. These are loaded after the others. */
  near: string[];
  /** Where a stair or the way home is about to lead. These are only fetched. */
  next: string[];
}

type Packs = Pick<ArtManifest, 'packs' | 'rigFiles'>;

function regionsWithin(content: Content, { map, camera }: Place, tiles: number): string[] {
  const reach = Math.ceil(tiles / STRIDE_TILES) * STRIDE_TILES;
  const regions = new Set([map.region]);
  for (let dx = -reach; dx <= reach; dx += STRIDE_TILES) regions.add(regionAt(content, map, tileOf(camera.x) + dx));
  return [...regions];
}

function isBossNear({ map, roomStates }: Place): boolean {
  return map.rooms.some(({ id, kind }) => kind === 'boss' && roomStates[id]?.sight !== 'hidden');
}

/** The words of all that may come: the beasts of the Wilds' next stretch, or a region's monsters, omens and boss. */
function wordsAhead({ content, world: { run } }: Seen, place: Place): Set<string> {
  const words = addMentions(content, [place.monsters.map(({ kind }) => kind), place.pickups], new Set());
  if (run?.kind === 'wilds') {
    const metres = tileOf(place.camera.x) - villageEnd(content) + content.wilds.reachMetres;
    for (const wanderer of content.wanderers.all())
      if (wanderer.metres <= metres) addMentions(content, wanderer.waves, words);
    for (const { id, level, wildsWeight } of content.monsters.all()) {
      if (wildsWeight > 0 && unlockMetres(level, content.wilds.distance) <= metres) addMentions(content, id, words);
    }
  } else if (run) {
    const boss = isBossNear(place) && bossAhead({ content, run });
    addMentions(content, [content.regions.find(place.map.region), place.fixtures, place.boxes, boss], words);
  }
  return words;
}

function regionsNext(seen: Seen, place: Place): string[] {
  const { content } = seen;
  const { run } = seen.world;
  // Before a descent there is no seed, so any region of the first act may come.
  if (!run) return [...actNumbered(content, 1).regions];
  const home = [VILLAGE, content.wilds.reaches[0]];
  if (run.ending || run.kind !== 'descent') return home;
  return place.exitOpened || isBossNear(place) ? [...(nextAct(seen)?.regions ?? []), ...home] : [];
}

/** From the world alone, so it makes no difference how it came to be there. */
export function artNeedsOf(seen: Seen, art: Packs, screenWidth: number): ArtNeeds {
  const { content } = seen;
  const { place, run } = seen.world;
  if (!place) return { shown: [COMMON_PACK], carried: [], near: [], next: [] };
  const isBaked = (pack: string): boolean => pack in art.packs || pack in art.rigFiles;
  const packsOf = (ids: Iterable<string>, folders = FOLDERS): string[] =>
    [...new Set(ids)].flatMap((id) => folders.map((folder) => `${folder}/${id}`)).filter(isBaked);

  const halfScreen = tileOf(screenWidth / 2);
  const inSight = regionsWithin(content, place, halfScreen + BEYOND_SCREEN.shown);
  const nearby = regionsWithin(content, place, halfScreen + BEYOND_SCREEN.near);
  const hero = heroOf(seen);
  const kinds = place.monsters.flatMap((monster) => [monster.kind, stanceOf(content, monster)?.form ?? monster.kind]);
  const isHomeNear = nearby.includes(VILLAGE);
  const camps = place.fixtures.flatMap(({ kind, person }) => (kind === 'camp' ? [person, `camp_${person}`] : []));
  const people = [...camps, ...(isHomeNear ? villagers(seen).map(({ id }) => id) : [])];
  const enshrined = isHomeNear ? seen.world.home.bound : [];
  return {
    shown: [COMMON_PACK, ...inSight, ...packsOf(kinds, ['actors', 'attacks'])],
    carried: [
      ...heroLayers(lookOf(content, hero, place.avatar)).filter(isBaked),
      ...packsOf(addMentions(content, [{ ...run, boss: null, offered: null }, hero.equipment, people], new Set())),
    ],
    near: [
      ...nearby,
      ...packsOf(enshrined, ['actors']),
      ...packsOf(wordsAhead(seen, place), ['actors', 'attacks', 'omens', 'items']),
    ],
    next: regionsNext(seen, place),
  };
}
