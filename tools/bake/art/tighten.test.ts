import { expect, test } from 'vitest';
import { loadDrawing } from '../../../src/packs/art/drawing.ts';
import { rasterise } from './raster.ts';
import { tightened } from './tighten.ts';

test.each([0, 12])('with a dip of %i, smaller filter regions draw the same texels', async (dip) => {
  const sources = new Map([
    [
      'rod',
      '<svg viewBox="-40 -40 80 80"><path d="M-20 0H20" stroke="#c33" stroke-width="9" filter="url(#thin)"/></svg>',
    ],
    [
      'scene',
      `<svg viewBox="-60 -100 120 110" data-dip="${dip}">
        <g filter="url(#ink)" transform="translate(-20 -14) scale(1.2)"><circle r="9" fill="#fc6"/></g>
        <use href="/rod.svg" transform="translate(20 -70) rotate(30)"/>
      </svg>`,
    ],
  ]);
  const drawing = loadDrawing('scene', sources);
  const tight = await tightened(drawing, 4);
  expect(tight.markup.match(/filter="url\(#tight-/g)).toHaveLength(2);
  const [before, after] = await Promise.all([drawing, tight].map((each) => rasterise(each, 4)));
  expect(after.pixels.equals(before.pixels)).toBe(true);
});
