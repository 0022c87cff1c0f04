import { px } from '../../rules/units.ts';
import { LANTERN_LIGHT } from '../paint/colours.ts';
import { noise, wave, wrap } from '../paint/easing.ts';
import type { Picture } from '../paint/picture.ts';
import { fill, glow, intersection } from '../paint/shapes.ts';
import { layerOf, paintStrip } from './backdrop.ts';
import { span } from './grid.ts';
import { flicker } from './lamps.ts';
import { villageEnd } from './regions.ts';

const WATER = { belowPx: 40, flowPerMs: 0.012, deep: 0x1a1c3c, deepPx: 2000 };
const FLOATS = { count: 15, nearestPx: 12, acrossPx: 30 };
const REFLECTION = { size: { w: 60, h: 64 }, belowPx: 26 };
const PIER_BELOW_PX = 8;

/** The stream under the village's embankment, with the light of the lamps at these xs on it. It is only a picture. */
export function paintStream(picture: Picture, lamps: readonly number[]): void {
  const { pen, now, game, art, view, quality } = picture;
  const street = px(game.content.wilds.land.floorRow);
  const bed = { x: 0, y: street + WATER.belowPx, w: px(villageEnd(game.content)), h: WATER.deepPx };
  const clip = intersection(bed, view);
  const water = layerOf(art, 'village', 'stream');
  const flow = now * WATER.flowPerMs;
  if (clip.w > 0) {
    pen.draw(fill(intersection(clip, { ...bed, y: bed.y + water.height - 1 }), WATER.deep));
    paintStrip(picture, water, { x: flow, y: bed.y + water.height }, 1, clip);
  }
  if (quality === 'high') {
    for (const x of lamps) {
      pen.draw(glow({ x, y: bed.y + REFLECTION.belowPx }, REFLECTION.size, LANTERN_LIGHT, 0.4 * flicker(now, x)));
    }
    for (const float of span(0, FLOATS.count)) {
      const x = wrap(((float + 0.7 * noise(float)) * bed.w) / FLOATS.count + flow, bed.w);
      const y = bed.y + FLOATS.nearestPx + noise(float, 1) * FLOATS.acrossPx + wave(now + float * 700, 2800);
      pen.draw({ name: 'village/props/float', x, y });
    }
  }
  for (const x of [bed.x, bed.w]) pen.draw({ name: 'village/props/pier', x, y: street + PIER_BELOW_PX });
}
