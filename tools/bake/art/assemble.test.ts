import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { scratchFolder } from '../../data/scratch.ts';
import { filesIn } from '../../files.ts';
import { planArt } from './index.ts';

const svg = (body) => `<svg xmlns="http://www.w3.org/2000/svg" viewBox="-16 -32 32 32">${body}</svg>`;
const SQUARE = '<rect x="-8" y="-16" width="16" height="16"/>';
const FLAT = [
  'cards/moon',
  'icons/moon',
  'fx/moon_ray',
  'fx/moonlight',
  'fx/toad_spit',
  'icons/heart',
  'relics/bell',
  'omens/well',
];

async function planned() {
  const folders = { source: scratchFolder(), cache: scratchFolder() };
  const drawings = {
    ...Object.fromEntries([...FLAT, 'cave/backdrop/sky', 'cave/tiles/top'].map((name) => [name, svg(SQUARE)])),
    'actors/toad': svg(`<g id="body" data-pivot="0 0" filter="url(#thin)">${SQUARE}</g>`),
  };
  for (const [name, text] of Object.entries(drawings)) {
    const file = join(folders.source, `${name}.svg`);
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, text);
  }
  const plan = await planArt(folders);
  const read = async (path) => JSON.parse(await plan.get(path)());
  return { plan, read, cache: folders.cache, art: await read('manifest.json') };
}

test('each drawing is in the pack of what shows it, and the manifest renders nothing', async () => {
  const { art, cache } = await planned();
  const namesIn = (sheets) => sheets.flatMap(({ cuts }) => Object.keys(cuts)).toSorted();
  expect(Object.fromEntries(Object.entries(art.packs).map(([pack, sheets]) => [pack, namesIn(sheets)]))).toEqual({
    common: ['fx/moonlight', 'icons/heart'],
    cave: ['cave/backdrop/sky', 'cave/tiles/top'],
    'cards/moon': ['fx/moon_ray', 'icons/moon', 'miniatures/moon'],
    'attacks/toad': ['fx/toad_spit'],
    'relics/bell': ['relics/bell'],
    'omens/well': ['omens/well'],
  });
  expect(filesIn(cache)).toEqual([]);
});

test('a rig’s own file has its true height, its frames and its page', async () => {
  const { art, read, plan } = await planned();
  const { rig, height, frames, sheets } = await read(art.rigFiles['actors/toad']);
  expect([rig, art.rigs.toad.height]).toEqual(['toad', 16]);
  expect(height).toBeGreaterThan(8);
  expect(height).toBeLessThan(11);
  expect(Object.keys(frames)).toEqual(['actors/toad/body', 'actors/toad/body_silhouette']);
  expect(String(await plan.get(sheets[0].file)())).toContain('WEBP');
});
