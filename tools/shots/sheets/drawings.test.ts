import { expect, test } from 'vitest';
import { type Drawing, readBaked } from './drawings.ts';

/** Of 255: a glow may reach the edge as a trace that no one sees. */
const FAINT = 32;

async function strongestAtEdge(drawing: Drawing): Promise<number> {
  const { data, info } = await drawing.open().extractChannel('alpha').raw().toBuffer({ resolveWithObject: true });
  const { width, height } = info;
  const isAtEdge = (texel: number): boolean =>
    texel < width || texel >= width * (height - 1) || (texel + 1) % width <= 1;
  return Math.max(...data.filter((_, texel) => isAtEdge(texel)));
}

test('no icon, item, relic or potion is cut by its frame', async () => {
  const icons = [...(await readBaked()).frames].filter(([name]) => /^(icons|items|relics|potions)\//.test(name));
  const cut = [];
  for (const [name, drawing] of icons) if ((await strongestAtEdge(drawing)) > FAINT) cut.push(name);
  expect(icons.length).toBeGreaterThan(150);
  expect(cut).toEqual([]);
});
