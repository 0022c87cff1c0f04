import { keptIn } from '../../rules/lists.ts';
import { WHITE } from '../paint/colours.ts';
import { mix, noise, wave, wrap } from '../paint/easing.ts';
import type { Picture } from '../paint/picture.ts';
import { Sprite } from '../paint/sprite.ts';
import type { ShownRegion } from './regionFade.ts';

const TUMBLE_MS = 700;

const sprites = new Map<string, Sprite>();

/** Each mote drifts through the world, and comes in again at the far side of the view when it leaves. */
export function paintMotes({ pen, view, now, quality, game }: Picture, regions: readonly ShownRegion[]): void {
  if (quality === 'low') return;
  const { w, h } = game.viewport.size;
  for (const { region, share } of regions) {
    const { name, count, drift, size, alpha, tint, twinkle, turn } = game.content.scenery.get(region).motes;
    const sprite = keptIn(sprites, name, () => new Sprite(name));
    sprite.tint = tint ?? WHITE;
    for (let mote = 0; mote < count; mote++) {
      const ms = now * mix(0.4, 1, noise(mote, 1));
      const own = now + noise(mote, 2) * 9000;
      sprite.x = view.x + wrap(noise(mote, 3) * w + drift.x * ms - view.x, w);
      sprite.y = view.y + wrap(noise(mote, 4) * h + drift.y * ms + 12 * wave(own, 5200) - view.y, h);
      sprite.scale = size * mix(0.45, 1, noise(mote, 5));
      sprite.turn = turn ?? mote + ms / TUMBLE_MS;
      sprite.alpha = share * (alpha + twinkle * wave(own, 3100));
      pen.drawSprite(sprite);
    }
  }
}
