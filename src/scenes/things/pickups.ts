import type { Place } from '../../entities/index.ts';
import { COIN, DANGER, JADE } from '../paint/colours.ts';
import { overshoot, progress, wave } from '../paint/easing.ts';
import type { Picture } from '../paint/picture.ts';
import { glow } from '../paint/shapes.ts';

const LOOKS = {
  ember: { name: 'objects/ember', tint: JADE, scale: 0.9 },
  quarter: { name: 'objects/quarter_heart', tint: DANGER, scale: 1.2 },
  credit: { name: 'objects/coin', tint: COIN, scale: 0.9 },
  item: { name: 'objects/loot_bag', tint: JADE, scale: 1.2 },
};
const POP_TICKS = 18;
/** A bag is placed by its middle but drawn from its feet, with what it holds floating over it. */
const BAG = { feetBelow: 12, iconAbove: 32, iconScale: 0.85 };

export function paintPickups({ pen, game, now, quality }: Picture, { pickups }: Place): void {
  for (const pickup of pickups) {
    if (pickup.ageTicks < 0) continue;
    const { name, tint, scale } = LOOKS[pickup.kind];
    const { x, y } = game.drawnAt(pickup);
    const bob = pickup.speed > 0 ? 0 : wave(now + pickup.id * 137, 1100);
    const at = { x, y: y + 2.5 * bob };
    if (quality === 'high') pen.draw(glow(at, { w: 40, h: 40 }, tint, 0.35 + 0.1 * bob));
    const grown = overshoot(progress(pickup.ageTicks + 1, POP_TICKS));
    pen.draw({ name, x, y: pickup.item ? y + BAG.feetBelow : at.y, scale: scale * grown });
    if (pickup.item)
      pen.draw({ name: `items/${pickup.item}`, x, y: at.y - BAG.iconAbove, scale: BAG.iconScale * grown });
  }
}
