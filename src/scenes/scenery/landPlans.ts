import { numbered, propsIn, type RegionPlan, rockOf, surfaceOf, type TileSet } from './plan.ts';

function earthUnder(region: string): TileSet {
  const rock = rockOf('wilds', ['roots', 'boulder', 'antlers', 'urn']);
  return { ...surfaceOf(region), ...rock, drips: [], corridor: [] };
}

const PAVING = numbered('village/tiles/top', 4);
const EMBANKMENT = numbered('village/tiles/fill', 4);
const ROCKS = propsIn('wilds/props', { rock_0: [3, 2, 1], rock_1: [2, 1, 1], cairn: [2, 2, 1] });
const WAYSIDE_LAMP = propsIn('wilds/props', { lantern: [2, 4, 1, -72] });

export const LAND_PLANS: Record<string, RegionPlan> = {
  village: {
    zenith: 0x1e2858,
    land: 0x483448,
    mist: 0xe8a880,
    air: 'petals',
    tiles: {
      ...earthUnder('wilds'),
      top: PAVING,
      moss: PAVING,
      fill: EMBANKMENT,
      rare: EMBANKMENT,
      grass: [],
      inlays: [],
    },
    standing: propsIn('village/props', { plum: [3, 7, 2], persimmon: [3, 7, 1] }),
    hanging: [],
    farTint: 0xd8b8c8,
  },
  wilds: {
    zenith: 0x1a2248,
    land: 0x2c4a48,
    mist: 0xa9b79a,
    air: 'fireflies',
    tiles: earthUnder('wilds'),
    standing: [
      ...propsIn('wilds/props', {
        pine_0: [3, 8, 4],
        pine_1: [3, 6, 4],
        bamboo: [3, 7, 4],
        totem_0: [2, 4, 1],
        bird_poles: [2, 4, 1],
        reeds: [2, 2, 3],
        wall: [4, 2, 1],
        hut_0: [4, 4, 0.5],
        hut_1: [4, 4, 0.5],
      }),
      ...ROCKS,
      ...WAYSIDE_LAMP,
    ],
    hanging: [],
    farTint: 0x9db4b8,
  },
  'wilds/marsh': {
    zenith: 0x101c28,
    land: 0x2c4c54,
    mist: 0xa0c0c0,
    air: 'rain',
    tiles: earthUnder('wilds/marsh'),
    standing: [
      ...propsIn('wilds/marsh/props', {
        willow_0: [3, 8, 1],
        willow_1: [3, 6, 1],
        cattails: [3, 3, 6],
        boat: [4, 3, 2],
        heron: [2, 3, 2],
        nets: [4, 3, 2],
      }),
      ...WAYSIDE_LAMP,
    ],
    hanging: [],
    farTint: 0xe0f0f0,
  },
  'wilds/maples': {
    zenith: 0x1c1424,
    land: 0x4c2c26,
    mist: 0xc89058,
    air: 'leaves',
    tiles: earthUnder('wilds/maples'),
    standing: propsIn('wilds/maples/props', {
      maple_0: [3, 8, 2],
      maple_1: [3, 6, 2],
      plumes: [3, 3, 5],
      dolmen: [4, 3, 2],
      shrine: [3, 4, 2, -28],
    }),
    hanging: [],
    farTint: 0xc8b0a8,
  },
  'wilds/barrens': {
    zenith: 0x08090e,
    land: 0x36373e,
    mist: 0xa4a4a0,
    air: 'ash',
    tiles: earthUnder('wilds/barrens'),
    standing: propsIn('wilds/barrens/props', {
      snag_0: [3, 8, 1],
      snag_1: [3, 6, 1],
      ribs: [4, 4, 2],
      graves: [4, 3, 3],
      crag: [3, 5, 3],
    }),
    hanging: [],
  },
};
