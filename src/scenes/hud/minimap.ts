import type { Place, Room } from '../../entities/index.ts';
import { boxAround, centreOf, distance, inflate, minBy, type Rect } from '../../rules/geometry.ts';
import { DANGER, GOLD, INK, JADE, MUTED, SLATE } from '../paint/colours.ts';
import { wave } from '../paint/easing.ts';
import type { Picture } from '../paint/picture.ts';
import { fill, glow } from '../paint/shapes.ts';
import { HUD } from './layout.ts';
import { layOutMap } from './mapLayout.ts';

const PADDING_PX = 4;
/** The sizes at which these are baked. */
const ROOM_ART = { w: 20, h: 16 };
const ICON_PX = 16;

function paintPlate({ pen }: Picture, rect: Rect, tint: number): void {
  pen.draw({ name: 'fx/map_room', ...centreOf(rect), scaleX: rect.w / ROOM_ART.w, scaleY: rect.h / ROOM_ART.h, tint });
}

function paintRoom(picture: Picture, place: Place, { id, kind }: Room, rect: Rect, isHere: boolean): void {
  const { pen, now } = picture;
  const state = place.roomStates[id];
  const middle = centreOf(rect);
  const isDone = state?.status === 'secured' || state?.status === 'quiet';
  const isFight = kind === 'horde' || kind === 'duel';
  const isWayOut = kind === 'exit' && place.exitOpened !== null;
  const pulse = 0.6 + 0.3 * wave(now, 900);
  const restingEdge = isWayOut ? JADE : MUTED;
  const hereEdge = state?.status === 'fighting' ? DANGER : GOLD;
  if (isHere || isWayOut) pen.draw(glow(middle, inflate(rect, 14), isHere ? hereEdge : JADE, pulse));
  paintPlate(picture, isHere ? inflate(rect, 0.8) : rect, isHere ? hereEdge : restingEdge);
  paintPlate(picture, inflate(rect, -1.1), state?.sight === 'entered' ? SLATE : INK);
  const scale = Math.min(rect.w, rect.h) / (ICON_PX + 1);
  if (!(isFight && isDone)) pen.draw({ name: `icons/room_${kind}`, ...middle, scale });
  else if (isHere) pen.draw({ name: 'fx/dot', ...middle, tint: GOLD });
  if (place.boxes.some((box) => box.room === id && !box.opened)) {
    pen.draw({ name: 'icons/coin', x: rect.x + rect.w - 1, y: rect.y + 1, scale: 0.38 });
  }
}

/** A room keeps its icon while something waits there; one that is done is blank. */
export function paintMinimap(picture: Picture, place: Place): void {
  const { pen, view } = picture;
  const { w, h, top, right } = HUD.minimap;
  const middle = { x: view.w - right - w / 2, y: top + h / 2 };
  const { rooms, links } = layOutMap(place, inflate(boxAround(middle, { w, h }), -PADDING_PX));
  const entered = place.map.rooms.filter(({ id }) => place.roomStates[id]?.sight === 'entered');
  const here = place.roomId ?? minBy(entered, ({ bounds }) => distance(centreOf(bounds), place.avatar.body))?.id;
  pen.draw({ name: 'fx/map_frame', ...middle });
  for (const link of links) pen.draw(fill(link, MUTED));
  for (const { room, rect } of rooms) paintRoom(picture, place, room, rect, room.id === here);
}
