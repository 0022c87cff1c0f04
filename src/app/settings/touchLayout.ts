import { z } from 'zod';
import { boxAround, clamp, distance, inflate, minBy, overlaps, type Point, type Rect } from '../../rules/geometry.ts';

export const TOUCH_CONTROLS = ['stick', 'jump', 'interact', 'bell'] as const;
export type TouchControl = (typeof TOUCH_CONTROLS)[number];

/** At the smallest, the interact button's ring is still 44 px. */
export const TOUCH_SIZES = [0.8, 1, 1.2, 1.4] as const;

/** In CSS pixels at size 1, because a thumb is the same size on every screen. */
const RINGS = { stick: 88, jump: 88, interact: 56, bell: 56 };
/** How far beyond its ring a button is pressed. A thumb in a hurry lands high, so jump reaches well above. */
const REACH = { around: 10, aboveJump: 46, toEdge: 32 };
/** The top of the screen belongs to the HUD and the pause button. */
const HUD_SHARE = 0.3;
/** How far apart the places are that the bell tries when its own is taken. */
const SEARCH_STEP_PX = 8;

/** A control's middle at size 1: `x` in from its own side of the safe area, and `y` up from the bottom. */
const USUAL_PLACES = {
  stick: { x: 72, y: 56 },
  jump: { x: 68, y: 56 },
  interact: { x: 168, y: 40 },
  // Over the jump button and at the screen's edge, where it covers neither the floor nor the fight.
  bell: { x: 52, y: 186 },
};
export const USUAL_TOUCH_LAYOUT = { size: 1, mirrored: false, places: USUAL_PLACES };

const place = z.object({ x: z.number(), y: z.number() });

export const touchLayoutSchema = z
  .object({
    size: z
      .number()
      .min(Math.min(...TOUCH_SIZES))
      .max(Math.max(...TOUCH_SIZES))
      .catch(1),
    mirrored: z.boolean().catch(false),
    places: z
      .object({ stick: place, jump: place, interact: place, bell: place.catch(USUAL_PLACES.bell) })
      .catch(USUAL_PLACES),
  })
  .catch(USUAL_TOUCH_LAYOUT);

export type TouchLayout = z.infer<typeof touchLayoutSchema>;

/** The page, and the part of it that no notch or home bar covers, in CSS pixels. */
export interface Glass {
  page: Rect;
  safe: Rect;
}

/** Where a control is drawn, and where it answers a finger. */
export interface Placed {
  ring: Rect;
  zone: Rect;
}

function isOnLeft(control: TouchControl, { mirrored }: TouchLayout): boolean {
  return (control === 'stick') !== mirrored;
}

/** Each control stays whole, in its own thumb's half of the screen, and below the HUD. */
function keptOnGlass(control: TouchControl, { x, y }: Point, size: number, { safe }: Glass): Point {
  const radius = RINGS[control] / 2;
  return {
    x: clamp(x, radius, safe.w / 2 / size - radius),
    y: clamp(y, radius, (safe.h * (1 - HUD_SHARE)) / size - radius),
  };
}

function ringOf(control: TouchControl, layout: TouchLayout, glass: Glass): Rect {
  const { size, places } = layout;
  const { safe } = glass;
  const { x, y } = keptOnGlass(control, places[control], size, glass);
  const across = isOnLeft(control, layout) ? x * size : safe.w - x * size;
  const side = RINGS[control] * size;
  return boxAround({ x: safe.x + across, y: safe.y + safe.h - y * size }, { w: side, h: side });
}

function buttonsCollide(layout: TouchLayout, glass: Glass): boolean {
  return overlaps(ringOf('jump', layout, glass), inflate(ringOf('interact', layout, glass), REACH.around));
}

/** A button near the side or the bottom reaches all the way there, so that a thumb on the rim still presses it. */
function zoneAround(ring: Rect, above: number, { page, safe }: Glass): Rect {
  const { around, toEdge } = REACH;
  const left = ring.x - safe.x < toEdge ? 0 : ring.x - around;
  const right = safe.x + safe.w - ring.x - ring.w < toEdge ? page.w : ring.x + ring.w + around;
  const bottom = safe.y + safe.h - ring.y - ring.h < toEdge ? page.h : ring.y + ring.h + around;
  return { x: left, y: ring.y - above, w: right - left, h: bottom - ring.y + above };
}

/** Places chosen on a larger screen may not fit this one: if they would hide a button, the usual ones are used. */
function fitted(layout: TouchLayout, glass: Glass): TouchLayout {
  return buttonsCollide(layout, glass) ? { ...layout, places: USUAL_PLACES } : layout;
}

/** Every place that the bell could have, up to the edges of its half of the screen. */
function bellPlaces({ size }: TouchLayout, glass: Glass): Point[] {
  const steps = (length: number): number[] =>
    Array.from({ length: Math.ceil(length / size / SEARCH_STEP_PX) }, (_, index) => index * SEARCH_STEP_PX);
  return steps(glass.safe.w / 2).flatMap((x) =>
    steps(glass.safe.h).map((y) => keptOnGlass('bell', { x, y }, size, glass)),
  );
}

/**
 * The bell gives way to the other buttons, so that a thumb aimed at one of them never rings it. With no room for all three
 * it may cover the interact button, which has nothing to do while the bell can be rung.
 */
function placeBell(layout: TouchLayout, jump: Placed, interact: Placed, glass: Glass): Placed {
  const at = (bell: Point): Placed => {
    const ring = ringOf('bell', { ...layout, places: { ...layout.places, bell } }, glass);
    const zone = inflate(ring, REACH.around);
    return { ring, zone: overlaps(zone, jump.zone) ? ring : zone };
  };
  const wanted = layout.places.bell;
  const tests: ((bell: Placed) => boolean)[] = [
    ({ ring }) => [jump.zone, interact.ring].every((other) => !overlaps(inflate(ring, REACH.around), other)),
    ({ ring }) => !overlaps(ring, jump.ring),
  ];
  for (const isClear of tests) {
    if (isClear(at(wanted))) break;
    const free = bellPlaces(layout, glass).filter((place) => isClear(at(place)));
    const nearest = minBy(free, (place) => distance(place, wanted));
    if (nearest) return at(nearest);
  }
  return at(wanted);
}

export function placeControls(chosen: TouchLayout, glass: Glass): Record<TouchControl, Placed> {
  const layout = fitted(chosen, glass);
  const { page } = glass;
  const button = (control: TouchControl, above: number): Placed => {
    const ring = ringOf(control, layout, glass);
    return { ring, zone: zoneAround(ring, above, glass) };
  };
  const [jump, interact] = [button('jump', REACH.aboveJump), button('interact', REACH.around)];
  const half = { ...page, x: isOnLeft('stick', layout) ? 0 : page.w / 2, w: page.w / 2 };
  const stick = { ring: ringOf('stick', layout, glass), zone: half };
  return { stick, jump, interact, bell: placeBell(layout, jump, interact, glass) };
}

/** With the control's middle as near to this point of the page as it may go. One button is never put on the other. */
export function moveControl(chosen: TouchLayout, control: TouchControl, to: Point, glass: Glass): TouchLayout {
  const layout = fitted(chosen, glass);
  const { size, places } = layout;
  const { safe } = glass;
  const inward = isOnLeft(control, layout) ? to.x - safe.x : safe.x + safe.w - to.x;
  const wanted = { x: inward / size, y: (safe.y + safe.h - to.y) / size };
  const moved = { ...layout, places: { ...places, [control]: keptOnGlass(control, wanted, size, glass) } };
  return buttonsCollide(moved, glass) ? layout : moved;
}
