import type { Place } from '../../entities/index.ts';
import type { Point } from '../../rules/geometry.ts';
import { ECHO } from '../paint/colours.ts';
import { noise, wrap } from '../paint/easing.ts';
import type { Picture } from '../paint/picture.ts';

const STREAKS = { count: 12, passMs: 260, behindPx: 220, acrossPx: 84, stretch: 9 };
const CHEST_PX = 26;

/** Streaks of wind behind a hero who is carried through a passage. */
export function paintDraught({ pen, now }: Picture, { carriedTo, avatar: { body } }: Place, feet: Point): void {
  if (!carriedTo) return;
  const turn = Math.atan2(carriedTo.y - body.y, carriedTo.x - body.x);
  const [cos, sin] = [Math.cos(turn), Math.sin(turn)];
  for (let streak = 0; streak < STREAKS.count; streak++) {
    const passed = wrap(now / STREAKS.passMs + noise(streak), 1);
    const [behind, across] = [passed * STREAKS.behindPx, (noise(streak, 1) - 0.5) * STREAKS.acrossPx];
    const [x, y] = [feet.x - cos * behind - sin * across, feet.y - CHEST_PX - sin * behind + cos * across];
    pen.draw({ name: 'fx/mote', x, y, turn, scaleX: STREAKS.stretch, scaleY: 0.6, tint: ECHO, alpha: 1 - passed });
  }
}
