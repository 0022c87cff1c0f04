import { type GameEvent, nearestRoom, type Place, type Room } from '../../entities/index.ts';
import { centreOf, inflate, type Point, type Rect } from '../../rules/geometry.ts';
import { markedSecretRoom, signOf } from '../../systems/queries/index.ts';
import { DANGER, GOLD, INK, JADE, MUTED, SLATE } from '../paint/colours.ts';
import { wave } from '../paint/easing.ts';
import { Memo } from '../paint/memo.ts';
import type { Picture } from '../paint/picture.ts';
import { fill, glow } from '../paint/shapes.ts';
import { edgeBearing } from './edgePoint.ts';
import { HUD } from './layout.ts';
import { layOutMap } from './mapLayout.ts';
import { type RoomSigns, signsOf } from './roomSigns.ts';

const PADDING_PX = 4;
const BADGE_PX = 13;
/** The sizes at which these are baked. */
const ROOM_ART = { w: 20, h: 16 };
const ICON_PX = 16;
/** These show on it at once, and anything else soon. */
const CHANGED_BY = new Set<GameEvent['type']>(['roomEntered', 'roomSealed', 'roomSecured', 'boxOpened', 'exitOpened']);
const REFRESH_MS = 2000;

function paintPlate({ pen }: Picture, rect: Rect, tint: number): void {
  pen.draw({ name: 'fx/map_room', ...centreOf(rect), scaleX: rect.w / ROOM_ART.w, scaleY: rect.h / ROOM_ART.h, tint });
}

function edgeOf(place: Place, { id }: Room): number {
  return place.roomStates[id]?.status === 'fighting' ? DANGER : GOLD;
}

function paintRoom(picture: Picture, place: Place, room: Room, rect: Rect, isHere: boolean): void {
  const { pen } = picture;
  const state = place.roomStates[room.id];
  const middle = centreOf(rect);
  const { icon, isWayOut, badge } = signsOf(place, room);
  const restingEdge = isWayOut ? JADE : MUTED;
  const hereEdge = edgeOf(place, room);
  paintPlate(picture, isHere ? inflate(rect, 0.8) : rect, isHere ? hereEdge : restingEdge);
  paintPlate(picture, inflate(rect, -1.1), state?.sight === 'entered' ? SLATE : INK);
  const scale = Math.min(rect.w, rect.h) / (ICON_PX + 1);
  const isSecret = markedSecretRoom(picture.game) === room.id;
  const sign = signOf(place, room);
  if (sign?.prize) pen.draw({ name: `icons/prize_${sign.prize}`, ...middle, scale });
  else if (icon) pen.draw({ name: `icons/room_${icon}`, ...middle, scale });
  else if (isHere) pen.draw({ name: 'fx/dot', ...middle, tint: GOLD });
  if (isSecret) pen.draw({ name: 'icons/secret', x: rect.x + 1, y: rect.y + 1, scale: 0.7 });
  if (!badge) return;
  const at = icon || isHere ? { x: rect.x + rect.w - 1, y: rect.y + 2 } : middle;
  pen.draw({ name: badge, ...at, scale: BADGE_PX / (picture.art.frames[badge]?.width ?? ICON_PX) });
}

/** On the frame, toward an open way out or a waiting boss that lies off the map. */
function paintBearing({ pen }: Picture, { icon, isWayOut }: RoomSigns, frame: Rect, target: Point): void {
  if (!isWayOut && icon !== 'boss') return;
  pen.draw({ name: 'fx/arrow', ...edgeBearing(frame, target), scale: 0.6, tint: isWayOut ? JADE : DANGER });
}

function layOut(place: Place, viewW: number) {
  const { w, h, top, right } = HUD.minimap;
  const frame = { x: viewW - right - w, y: top, w, h };
  const here = nearestRoom(place);
  if (!here) return null;
  const layout = layOutMap(place, inflate(frame, -PADDING_PX), here.cell);
  const glows = layout.rooms
    .filter(({ room }) => room === here || signsOf(place, room).isWayOut)
    .map(({ room, rect }) => glow(centreOf(rect), inflate(rect, 14), room === here ? edgeOf(place, room) : JADE, 1));
  return { frame, here, glows, layout };
}

/** A room keeps its icon while something waits there; one that is done is blank. */
export class Minimap {
  private readonly laidOut = new Memo<ReturnType<typeof layOut>>();
  /** Counts what may have changed it. */
  private changes = 0;

  hear({ type }: GameEvent): void {
    if (CHANGED_BY.has(type)) this.changes++;
  }

  paint(picture: Picture, place: Place): void {
    const { pen, view, game, now } = picture;
    const inputs = [place, place.roomId, view.w, game.screen, this.changes, Math.floor(now / REFRESH_MS)];
    const laidOut = this.laidOut.of(inputs, () => layOut(place, view.w));
    if (!laidOut) return;
    const { frame, here, glows, layout } = laidOut;
    pen.keep(this.laidOut, [laidOut], (kept) => {
      kept.draw({ name: 'fx/map_frame', ...centreOf(frame) });
      for (const link of layout.links) kept.draw(fill(link, MUTED));
    });
    pen.faded(0.6 + 0.3 * wave(now, 900)).drawAll(glows);
    pen.keep(this, [laidOut], (kept) => {
      const still = { ...picture, pen: kept };
      for (const { room, rect } of layout.rooms) paintRoom(still, place, room, rect, room === here);
      for (const { room, rect } of layout.beyond) paintBearing(still, signsOf(place, room), frame, centreOf(rect));
    });
  }
}
