import type { Place } from '../../entities/index.ts';
import type { Picture } from '../paint/picture.ts';

/** An arrow that is no item looks like the plainest. */
export function arrowArt(item: string | null): string {
  return item ? `fx/${item}` : 'fx/iron_arrow';
}

/** What the hero's bow has in the air. */
export function paintShots({ pen, game }: Picture, place: Place): void {
  for (const arrow of place.arrows) {
    const flying = { ...game.drawnAt(arrow), turn: Math.atan2(arrow.vy, arrow.vx) };
    pen.draw({ name: 'fx/trail', ...flying, scaleX: 1.8, scaleY: 0.5, alpha: 0.7 });
    pen.draw({ name: arrowArt(arrow.item), ...flying });
  }
}
