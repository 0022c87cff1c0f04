import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { rasterise } from '../../../tools/bake/art/raster.ts';
import { content, scenario } from '../../../tools/testing/index.ts';
import { loadDrawing } from '../../packs/art/drawing.ts';
import { contains } from '../../rules/geometry.ts';
import { px } from '../../rules/units.ts';
import { span } from './grid.ts';
import { RegionFade } from './regionFade.ts';
import { regionAt, villageEnd } from './regions.ts';

const { place } = scenario('village');

test.each(content.scenery.all().flatMap(({ hall }) => hall?.walls ?? []))(
  '$name is clear only inside its window, where the backdrop is drawn',
  async ({ name, window }) => {
    const sources = { get: (file) => readFileSync(`public/assets/art/${file}.svg`, 'utf8') };
    const { pixels, width, height } = await rasterise(loadDrawing(`${name}_pierced`, sources), 1);
    const clear = span(0, width * height).filter((at) => pixels[4 * at + 3] < 250);
    expect(clear.length).toBeGreaterThan(0);
    expect(clear.filter((at) => !contains(window, { x: at % width, y: Math.floor(at / width) }))).toEqual([]);
  },
);

test.each([
  [-80, 'village'],
  [-1, 'village'],
  [0, 'wilds'],
  [99, 'wilds'],
  [100, 'wilds/marsh'],
  [200, 'wilds/maples'],
  [300, 'wilds/barrens'],
  [400, 'wilds'],
])('at %i m the land is %s', (metres, region) => {
  expect(regionAt(content, place.map, villageEnd(content) + metres)).toBe(region);
});

/** What shows after each of these frames, given by the hero's distance and the frame's length. */
function walk(...frames) {
  const regions = new RegionFade();
  return frames.map(([metres, frameMs = 0]) => {
    const avatar = { body: { x: px(villageEnd(content) + metres) } };
    const showing = regions.follow({ game: { content, clock: { frameMs } } }, { ...place, avatar });
    return Object.fromEntries(showing.map(({ region, share }) => [region, share]));
  });
}

test('the sky fades once the hero is well over a border, and not while stepping to and fro on it', () => {
  expect(walk([-3], [1], [-1], [3], [4, 700], [-1, 700])).toEqual([
    { village: 1 },
    { village: 1 },
    { village: 1 },
    { village: 1, wilds: 0 },
    { village: 0.5, wilds: 0.5 },
    { wilds: 1 },
  ]);
});

test('turning back in a fade undoes it smoothly, and an arrival has no fade', () => {
  expect(walk([-3], [3], [-3, 350]).at(-1)).toEqual({ village: 0.75, wilds: 0.25 });
  expect(walk([250], [-40])).toEqual([{ 'wilds/maples': 1 }, { village: 1 }]);
});
