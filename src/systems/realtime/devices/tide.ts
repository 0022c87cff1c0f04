import { overlaps } from '../../../rules/geometry.ts';
import { px, TICK_SECONDS } from '../../../rules/units.ts';
import { footingOf } from '../../place/terrain/index.ts';
import { emit, type Play } from '../../sim.ts';

/** In tiles a second. Anything slower slips through the surface without a sound. */
const SPLASHES_AT = 4;

/** Tells of the tide's turning in the hero's room, and of the hero going through its surface. */
export function watchTide(play: Play): void {
  const { waters } = footingOf(play);
  if (!waters) return;
  const { avatar, map, roomId } = play.place;
  const { x, y, vy } = avatar.body;
  const depth = waters.depthAt(x, y);
  if (Math.abs(vy) > px(SPLASHES_AT) && depth > 0 !== depth + vy * TICK_SECONDS > 0) {
    emit(play, 'heroSplashed', { x, y: y - depth });
  }
  const before = waters.fullness(-1);
  if ((before > 0 && before < 1) || waters.fullness() === before) return;
  const room = map.rooms[roomId ?? -1];
  if (room && waters.pools.some((pool) => overlaps(room.bounds, pool))) {
    emit(play, 'tideTurned', { rising: before === 0 });
  }
}
