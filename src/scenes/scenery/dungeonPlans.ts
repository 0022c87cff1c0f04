import type { Rect } from '../../rules/geometry.ts';
import {
  type HallPlan,
  type Mood,
  type Needs,
  namesIn,
  numbered,
  propsIn,
  type RegionPlan,
  rockOf,
  surfaceOf,
} from './plan.ts';

/** What one dungeon has that the others do not. */
interface Own extends Pick<RegionPlan, 'zenith' | 'land' | 'mist' | 'air'> {
  /** The window of each. */
  walls: Record<string, Rect>;
  moods: Mood[];
  pieces: string[];
  ornaments: string[];
  inlays: string[];
  hanging: Record<string, Needs>;
}

function flanking(name: string, apart: number): { name: string; dx: number }[] {
  return [-apart, apart].map((dx) => ({ name, dx }));
}

function landmarks(region: string): HallPlan['atFocus'] {
  const banners = (apart: number) => flanking('objects/duel_banner', apart);
  return {
    start: [{ name: 'objects/shrine', dx: -88 }],
    duel: [...banners(150), { name: 'objects/duel_seal', dx: 0 }],
    elite: [...banners(130), ...banners(190), ...banners(250), { name: 'objects/duel_seal', dx: 0 }],
    treasure: flanking(`${region}/props/candles`, 40),
    shop: [{ name: 'objects/peddler_stall', dx: 0 }],
    event: [{ name: 'objects/story_stone', dx: 0 }],
    boss: [...flanking(`${region}/props/statue`, 100), { name: 'objects/duel_seal', dx: 0 }],
  };
}

/** Many of the dungeons' drawings share names and sizes. */
function dungeon(region: string, { walls, moods, pieces, ornaments, inlays, hanging, ...look }: Own): RegionPlan {
  return {
    ...look,
    tiles: {
      ...surfaceOf(region),
      ...rockOf(region),
      inlays: namesIn(`${region}/inlays`, inlays),
      drips: numbered(`${region}/tiles/drip`, 2),
      corridor: numbered(`${region}/tiles/back`, 2),
    },
    standing: propsIn(region, {
      statue: [2, 4, 2],
      stone_lantern: [2, 3, 3, -44],
      stele: [2, 3, 2],
      jars: [3, 2, 2],
      grave_mound: [4, 2, 2],
      candles: [2, 2, 2],
      wall_ruin_low: [5, 3, 1],
    }),
    hanging: propsIn(region, {
      hanging_lantern: [1, 5, 4, 104],
      prayer_flags: [6, 2, 5],
      roots_0: [2, 3, 1],
      roots_1: [2, 3, 1],
      ...hanging,
    }),
    hall: {
      walls: Object.entries(walls).map(([name, window]) => ({ name: `${region}/walls/${name}`, window })),
      moods,
      pieces: namesIn(`${region}/pieces`, pieces),
      ornaments: namesIn(`${region}/ornaments`, ornaments),
      atFocus: landmarks(region),
    },
  };
}

export const DUNGEON_PLANS: Record<string, RegionPlan> = {
  crypt: dungeon('crypt', {
    zenith: 0x0c1230,
    land: 0x284660,
    mist: 0x79a9b0,
    air: 'dust',
    walls: {
      ashlar: { x: 28, y: 21, w: 104, h: 213 },
      timber: { x: 24, y: 40, w: 112, h: 150 },
      brick: { x: 32, y: 40, w: 96, h: 96 },
    },
    moods: [
      { walls: 0xc8d0e0, glow: 0x9cd0dc },
      { walls: 0xb0d0c8, glow: 0x78c0a8 },
      { walls: 0xd8c0cc, glow: 0xe0a070 },
    ],
    pieces: ['colossus', 'pagoda', 'spirit_tree', 'tortoise'],
    ornaments: ['mural', 'niches', 'portrait', 'charms'],
    inlays: ['grave', 'skulls', 'lotus', 'votive'],
    hanging: { lotus_lanterns: [4, 5, 4, 84], drapes: [3, 6, 3] },
  }),
  warrens: dungeon('warrens', {
    zenith: 0x161a12,
    land: 0x444a2e,
    mist: 0x9a9c66,
    air: 'embers',
    walls: {
      earth: { x: 20, y: 31, w: 122, h: 192 },
      stakes: { x: 20, y: 36, w: 120, h: 171 },
      planks: { x: 39, y: 43, w: 82, h: 88 },
    },
    moods: [
      { walls: 0xc4c8c8, glow: 0xd0cc80 },
      { walls: 0xacc4d4, glow: 0x98c078 },
      { walls: 0xd8b8b0, glow: 0xe89048 },
    ],
    pieces: ['boar_skull', 'furnace', 'toadstools', 'wheel'],
    ornaments: ['painting', 'pelt', 'brackets', 'trophies'],
    inlays: ['ribs', 'seam', 'knot', 'hoard'],
    hanging: { cage: [2, 5, 3], vines: [3, 6, 4] },
  }),
  stronghold: dungeon('stronghold', {
    zenith: 0x1c1420,
    land: 0x45354c,
    mist: 0xb09a9c,
    air: 'snow',
    walls: {
      granite: { x: 35, y: 43, w: 90, h: 156 },
      lacquer: { x: 24, y: 58, w: 112, h: 120 },
      rampart: { x: 33, y: 33, w: 94, h: 100 },
    },
    moods: [
      { walls: 0xd4d0d0, glow: 0xd8b4b8 },
      { walls: 0xb8d0d4, glow: 0xa8b4d8 },
      { walls: 0xdcc8b4, glow: 0xe8986c },
    ],
    pieces: ['great_bell', 'war_drum', 'ogre_gate', 'fire_cart'],
    ornaments: ['standard', 'arms', 'cell', 'gears'],
    inlays: ['drain', 'oubliette', 'dragon', 'anchor'],
    hanging: { chandelier: [3, 5, 4, 108], chains: [3, 6, 3] },
  }),
};
