import { expect, test } from 'vitest';
import { actNumbered } from '../../src/content/index.ts';
import { generateMap } from '../../src/systems/index.ts';
import { ACTS, content } from '../testing/index.ts';
import { drawMap } from './drawMap.ts';

const SEEDS = ['lantern', 'daily', '등불'];

function entryFor(seed, act) {
  const map = generateMap(content, seed, actNumbered(content, act));
  const rooms = map.rooms.map(({ id, template, mirrored }) => `${id} ${template}${mirrored ? ' (mirrored)' : ''}`);
  return `Seed "${seed}", act ${act}\n\n${drawMap(map)}\n\n${rooms.join('\n')}\n`;
}

// Players share seeds, so a change here should be meant. `vitest -u` accepts one.
test.each(ACTS)('fixed seeds give the maps of act %i that the catalogue shows', async (act) => {
  await expect(SEEDS.map((seed) => entryFor(seed, act)).join('\n')).toMatchFileSnapshot(`catalogue/act-${act}.txt`);
});
