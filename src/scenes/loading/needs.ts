import { actNumbered, type Content, stanceOf, VILLAGE } from '../../content/index.ts';
import type { Monster, Place, Run } from '../../entities/index.ts';
import { type ArtManifest, COMMON_PACK, EXTRAS_PACK, heroLayers } from '../../platform/art.ts';
import { keptIn } from '../../rules/lists.ts';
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
  /** The hero and all of the run that is on show. These are waited for on arriving, and later are drawn once they come. */
  carried: string[];
  /** What the hero may meet with no pause. These are loaded after the others. */
  near: string[];
  /** Where a stair or the way home is about to lead. These are only fetched. */
  next: string[];
}

type Packs = Pick<ArtManifest, 'packs' | 'rigFiles'>;

/** The packs of each id, by their folders. Most words name none, so this is far quicker than trying each folder. */
type PackIndex = Map<string, { folder: string; pack: string }[]>;

const indexes = new WeakMap<Packs, PackIndex>();

function indexOf({ packs, rigFiles }: Packs): PackIndex {
  const index: PackIndex = new Map();
  for (const pack of Object.keys({ ...packs, ...rigFiles })) {
    const [folder = '', id = ''] = pack.split('/');
    keptIn(index, id, () => []).push({ folder, pack });
  }
  return index;
}

function packsOf(art: Packs, ids: Iterable<string>, folders = FOLDERS): string[] {
  const index = keptIn(indexes, art, () => indexOf(art));
  const packs = new Set<string>();
  for (const id of ids)
    for (const { folder, pack } of index.get(id) ?? []) if (folders.includes(folder)) packs.add(pack);
  return [...packs];
}

/** The deck is drawn only once a card is played, in a duel or the echo. */
function onShowIn({ build: { actives, passives, relics, gear }, echo, duel, offer, visit, reward }: Run): unknown {
  return [actives, passives, relics, gear, echo, duel, offer, visit, reward];
}

function regionsWithin(content: Content, { map, camera }: Place, tiles: number): string[] {
  const reach = Math.ceil(tiles / STRIDE_TILES) * STRIDE_TILES;
  const regions = new Set([map.region]);
  for (let dx = -reach; dx <= reach; dx += STRIDE_TILES) regions.add(regionAt(content, map, tileOf(camera.x) + dx));
  return [...regions];
}

function isSettingOut({ world: { run } }: Seen, { map, roomId }: Place): boolean {
  return run?.kills === 0 && roomId !== null && map.rooms[roomId]?.kind === 'start';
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
  const isBaked = (pack: string): boolean => pack in art.packs || pack in art.rigFiles;
  // A player's packs may have redrawn them all.
  const extras = [EXTRAS_PACK].filter(isBaked);
  if (!place) return { shown: [COMMON_PACK], carried: [], near: extras, next: [] };
  const packsNamedIn = (value: unknown): string[] => packsOf(art, addMentions(content, value, new Set()));

  const halfScreen = tileOf(screenWidth / 2);
  const inSight = regionsWithin(content, place, halfScreen + BEYOND_SCREEN.shown);
  const nearby = regionsWithin(content, place, halfScreen + BEYOND_SCREEN.near);
  const hero = heroOf(seen);
  const isInSight = ({ body }: Monster): boolean =>
    tileOf(Math.abs(body.x - place.camera.x)) <= halfScreen + BEYOND_SCREEN.shown;
  const kinds = place.monsters
    .filter(isInSight)
    .flatMap((monster) => [monster.kind, stanceOf(content, monster)?.form ?? monster.kind]);
  const isHomeNear = nearby.includes(VILLAGE);
  const camps = place.fixtures.flatMap(({ kind, person }) => (kind === 'camp' ? [person, `camp_${person}`] : []));
  const people = [...camps, ...(isHomeNear ? villagers(seen).map(({ id }) => id) : [])];
  const enshrined = isHomeNear ? seen.world.home.bound : [];
  return {
    shown: [
      COMMON_PACK,
      ...(isSettingOut(seen, place) ? [] : extras),
      ...inSight,
      ...packsOf(art, kinds, ['actors', 'attacks']),
    ],
    carried: [
      ...heroLayers(lookOf(content, hero, place.avatar)).filter(isBaked),
      ...packsNamedIn([run && onShowIn(run), hero.equipment.mainHand, people]),
    ],
    near: [
      ...extras,
      ...nearby,
      ...packsNamedIn([{ ...run, boss: null, offered: null, locked: null }, hero.equipment]),
      ...packsOf(art, enshrined, ['actors']),
      ...packsOf(art, wordsAhead(seen, place), ['actors', 'attacks', 'omens', 'items']),
    ],
    next: regionsNext(seen, place),
  };
}
