import type { RoomKind } from '../../content/index.ts';

/** A drawing in the region's `props/`, and how many tiles of clear floor or ceiling, and of air, it needs. */
export interface Prop {
  name: string;
  wide: number;
  high: number;
  weight: number;
}

/** How a region is dressed. Names are those of drawings in its folder of the art. */
export interface RegionPlan {
  /** Backdrop layers in front of the sky, far to near. */
  distance: string[];
  /** The colours in which the backdrop ends, above and below. */
  zenith: number;
  land: number;
  mist: number;
  /** What drifts across the picture. */
  air: 'dust' | 'embers' | 'snow';
  /** Each is drawn as often as it is listed. */
  tiles: { fill: string[]; rare: string[]; top: string[]; moss: string[]; grass: string[]; corridor: string[] };
  /** Whether its rooms are ruined halls, with pillars, beams and walled bays. */
  halls: boolean;
  standing: Prop[];
  hanging: Prop[];
  /** What stands round a room's focus, by its distance to the side. These are named in full. */
  atFocus: Partial<Record<RoomKind, { name: string; dx: number }[]>>;
}

function numbered(name: string, count: number): string[] {
  return Array.from({ length: count }, (_, index) => `${name}_${index}`);
}

const TILE_SET = {
  fill: numbered('fill', 6),
  rare: numbered('carved', 2),
  top: numbered('top', 4),
  moss: numbered('moss', 2),
  grass: numbered('grass', 2),
  corridor: numbered('back', 2),
};

function flanking(name: string, apart: number): { name: string; dx: number }[] {
  return [-apart, apart].map((dx) => ({ name, dx }));
}

/** The dungeons' drawings share names and sizes, so one plan dresses them all. */
function dungeon(region: string): Pick<RegionPlan, 'tiles' | 'halls' | 'standing' | 'hanging' | 'atFocus'> {
  const banners = (apart: number) => flanking('objects/duel_banner', apart);
  return {
    tiles: TILE_SET,
    halls: true,
    standing: [
      { name: 'statue', wide: 2, high: 4, weight: 3 },
      { name: 'stone_lantern', wide: 2, high: 3, weight: 3 },
      { name: 'stele', wide: 2, high: 3, weight: 2 },
      { name: 'jars', wide: 3, high: 2, weight: 2 },
      { name: 'grave_mound', wide: 4, high: 2, weight: 2 },
      { name: 'candles', wide: 2, high: 2, weight: 2 },
      { name: 'wall_ruin_low', wide: 5, high: 3, weight: 1 },
    ],
    hanging: [
      { name: 'hanging_lantern', wide: 1, high: 5, weight: 5 },
      { name: 'prayer_flags', wide: 6, high: 2, weight: 6 },
      { name: 'roots_0', wide: 2, high: 3, weight: 1 },
      { name: 'roots_1', wide: 2, high: 3, weight: 1 },
    ],
    atFocus: {
      start: [{ name: 'objects/shrine', dx: -88 }],
      duel: [...banners(150), { name: 'objects/duel_seal', dx: 0 }],
      elite: [...banners(130), ...banners(190), ...banners(250), { name: 'objects/duel_seal', dx: 0 }],
      treasure: flanking(`${region}/props/candles`, 40),
      shop: [{ name: 'objects/peddler_stall', dx: 0 }],
      event: [{ name: 'objects/story_stone', dx: 0 }],
      boss: [...flanking(`${region}/props/statue`, 100), { name: 'objects/duel_seal', dx: 0 }],
    },
  };
}

const REGIONS: Record<string, RegionPlan> = {
  crypt: {
    distance: ['peaks', 'halls'],
    zenith: 0x0c1230,
    land: 0x284660,
    mist: 0x79a9b0,
    air: 'dust',
    ...dungeon('crypt'),
  },
  warrens: {
    distance: ['peaks', 'halls'],
    zenith: 0x161a12,
    land: 0x444a2e,
    mist: 0x9a9c66,
    air: 'embers',
    ...dungeon('warrens'),
  },
  stronghold: {
    distance: ['peaks', 'halls'],
    zenith: 0x1c1420,
    land: 0x45354c,
    mist: 0xb09a9c,
    air: 'snow',
    ...dungeon('stronghold'),
  },
  wilds: {
    distance: ['peaks', 'halls'],
    zenith: 0x1a2248,
    land: 0x2c4a48,
    mist: 0xa9b79a,
    air: 'dust',
    tiles: TILE_SET,
    halls: false,
    standing: [
      { name: 'pine_0', wide: 3, high: 8, weight: 5 },
      { name: 'pine_1', wide: 3, high: 6, weight: 5 },
      { name: 'bamboo', wide: 3, high: 7, weight: 4 },
      { name: 'rock_0', wide: 3, high: 2, weight: 2 },
      { name: 'rock_1', wide: 2, high: 1, weight: 2 },
      { name: 'cairn', wide: 2, high: 2, weight: 1 },
      { name: 'totem_0', wide: 2, high: 4, weight: 1 },
      { name: 'bird_poles', wide: 2, high: 4, weight: 1 },
      { name: 'reeds', wide: 2, high: 2, weight: 3 },
      { name: 'wall', wide: 4, high: 2, weight: 1 },
      { name: 'lantern', wide: 2, high: 4, weight: 1 },
    ],
    hanging: [],
    atFocus: {},
  },
};

export function planOf(region: string): RegionPlan {
  const plan = REGIONS[region];
  if (!plan) throw new Error(`There is no furnishing plan for the region "${region}"`);
  return plan;
}
