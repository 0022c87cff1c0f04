import { type Needs, numbered, propsIn, type RegionPlan, rockOf, surfaceOf } from './plan.ts';

/** What one reach of the Wilds has that the others do not. */
interface Own extends Pick<RegionPlan, 'zenith' | 'land' | 'mist' | 'air' | 'wood'> {
  standing: Record<string, Needs>;
}

const BURIED = ['roots', 'boulder', 'antlers', 'ginseng', 'urn', 'boulder', 'den'];

function reach(region: string, { standing, ...look }: Own): [string, RegionPlan] {
  const inlays = BURIED.map((name) => `wilds/inlays/${name}`);
  const tiles = { ...surfaceOf(region), ...rockOf(region), inlays, drips: [], corridor: [] };
  return [region, { ...look, tiles, standing: propsIn(region, standing), hanging: [] }];
}

function village(region: string): [string, RegionPlan] {
  const [top, fill] = [numbered(`${region}/tiles/top`, 4), numbered(`${region}/tiles/fill`, 4)];
  const bare = { moss: [], grass: [], drips: [], corridor: [], inlays: [] };
  return [
    region,
    {
      zenith: 0x1e2858,
      land: 0x483448,
      mist: 0xe8a880,
      air: 'petals',
      tiles: { ...bare, top, fill, rare: fill, corner: `${region}/tiles/corner` },
      standing: propsIn(region, { plum: [3, 7, 2], persimmon: [3, 7, 1] }),
      hanging: [],
      wood: { share: 0.45, tint: 0xd8b8c8 },
    },
  ];
}

const WILDS = 'wilds';

/** From west to east. */
const REACH_PLANS = [
  reach(WILDS, {
    zenith: 0x1a2248,
    land: 0x2c4a48,
    mist: 0xa9b79a,
    air: 'fireflies',
    wood: { share: 0.6, tint: 0x9db4b8 },
    standing: {
      pine_0: [3, 8, 4],
      pine_1: [3, 6, 4],
      bamboo: [3, 7, 4],
      rock_0: [3, 2, 2],
      rock_1: [2, 1, 1],
      cairn: [2, 2, 1],
      totem_0: [2, 4, 1],
      bird_poles: [2, 4, 1],
      reeds: [2, 2, 3],
      wall: [4, 2, 1],
      hut_0: [4, 4, 0.5],
      hut_1: [4, 4, 0.5],
      lantern: [2, 4, 3, -72],
    },
  }),
  reach(`${WILDS}/marsh`, {
    zenith: 0x101c28,
    land: 0x2c4c54,
    mist: 0xa0c0c0,
    air: 'rain',
    wood: { share: 0.22, tint: 0xe0f0f0 },
    standing: {
      willow_0: [3, 8, 0.5],
      willow_1: [3, 6, 0.5],
      cattails: [3, 3, 6],
      boat: [4, 3, 2],
      heron: [2, 3, 2],
      nets: [4, 3, 2],
      beacon: [2, 4, 3, -76],
    },
  }),
  reach(`${WILDS}/maples`, {
    zenith: 0x1c1424,
    land: 0x4c2c26,
    mist: 0xc89058,
    air: 'leaves',
    wood: { share: 0.28, tint: 0xc8b0a8 },
    standing: { maple_0: [3, 8, 1], maple_1: [3, 6, 1], plumes: [3, 3, 5], dolmen: [4, 3, 2], shrine: [3, 4, 2, -28] },
  }),
  reach(`${WILDS}/barrens`, {
    zenith: 0x08090e,
    land: 0x36373e,
    mist: 0xa4a4a0,
    air: 'ash',
    wood: { share: 0.4, tint: 0xffffff },
    standing: {
      snag_0: [3, 8, 1],
      snag_1: [3, 6, 1],
      ribs: [4, 4, 2],
      graves: [4, 3, 3],
      crag: [3, 5, 2],
      signal: [2, 4, 2, -72],
    },
  }),
];

export const REACHES = REACH_PLANS.map(([region]) => region);
export const LAND_PLANS: Record<string, RegionPlan> = Object.fromEntries([village('village'), ...REACH_PLANS]);
