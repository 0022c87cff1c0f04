import type { Place } from '../../../entities/index.ts';
import { currentRoom } from '../../../entities/index.ts';
import { centreOf, clamp, type Point, type Rect } from '../../../rules/geometry.ts';
import { VIEW } from '../../../rules/units.ts';
import type { Stage } from '../../sim.ts';

/** What is on screen on every display. */
export function viewOf({ camera }: Place): Rect {
  return { x: camera.x - VIEW.w / 2, y: camera.y - VIEW.h / 2, w: VIEW.w, h: VIEW.h };
}

export function isInView({ camera }: Place, x: number, y: number): boolean {
  const left = camera.x - VIEW.w / 2;
  const top = camera.y - VIEW.h / 2;
  return x >= left && x <= left + VIEW.w && y >= top && y <= top + VIEW.h;
}

/** The middle of a span of `length` that stays between `low` and `high`, or is centred on them if it cannot. */
function keepWithin(middle: number, length: number, low: number, high: number): number {
  return high - low < length ? (low + high) / 2 : clamp(middle, low + length / 2, high - length / 2);
}

function cameraGoal({ content, place }: Stage): Point {
  const rules = content.rules.camera;
  const { body, facing } = place.avatar;
  const room = currentRoom(place);
  if (room?.kind === 'boss') return centreOf(room.bounds);
  const x = body.x + facing * rules.lookAheadPx;
  const level = body.y - rules.feetBelowCentrePx;
  // It lets a jump rise within the picture, but follows a fall at once.
  const y = body.grounded ? level : clamp(place.camera.y, level, level + rules.airSlackPx);
  const sealed = place.encounter && place.map.rooms[place.encounter.room]?.bounds;
  if (!sealed) return { x, y };
  const { side, top, bottom } = rules.roomMarginPx;
  return {
    x: keepWithin(x, VIEW.w, sealed.x - side, sealed.x + sealed.w + side),
    y: keepWithin(y, VIEW.h, sealed.y - top, sealed.y + sealed.h + bottom),
  };
}

export function followHero(stage: Stage): void {
  const { camera } = stage.place;
  const goal = cameraGoal(stage);
  const share = stage.content.rules.camera.followSharePerTick;
  camera.x += (goal.x - camera.x) * share.x;
  camera.y += (goal.y - camera.y) * share.y;
}

export function snapCamera(stage: Stage): void {
  stage.place.camera = cameraGoal(stage);
}
