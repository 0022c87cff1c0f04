import type { Duel, GameEvent, Place } from '../../entities/index.ts';
import { inflate } from '../../rules/geometry.ts';
import { afterglow, wave } from '../paint/easing.ts';
import type { Picture } from '../paint/picture.ts';
import { screenBoxOf } from './marks.ts';

const SNAP = { ms: 180, px: 16 };

/** Four corners that close on the target while it is the hero's turn. */
export class TargetBrackets {
  private aimedAt = Number.NEGATIVE_INFINITY;

  hear({ type, t }: GameEvent): void {
    if (type === 'targetChanged' || type === 'turnStarted') this.aimedAt = t;
  }

  paint(picture: Picture, { monsters }: Place, { phase, targetId }: Duel): void {
    const { pen, now } = picture;
    const target = monsters.find(({ id }) => id === targetId);
    if (!target || phase !== 'hero') return;
    const margin = 6 + wave(now, 1100) + SNAP.px * afterglow(now - this.aimedAt, SNAP.ms) ** 2;
    const { x, y, w, h } = inflate(screenBoxOf(picture, target), margin);
    for (const scaleX of [1, -1]) {
      for (const scaleY of [1, -1]) {
        pen.draw({ name: 'fx/bracket', x: scaleX > 0 ? x : x + w, y: scaleY > 0 ? y : y + h, scaleX, scaleY });
      }
    }
  }
}
