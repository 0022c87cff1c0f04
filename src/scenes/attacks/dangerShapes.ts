import type { Blow } from '../../entities/index.ts';
import { clamp, distance, inflate, type Point, type Rect } from '../../rules/geometry.ts';
import { DANGER, INK, SPIRIT, WHITE } from '../paint/colours.ts';
import { mix, progress, wave, wrap } from '../paint/easing.ts';
import type { Pen, Stamp } from '../paint/pen.ts';
import type { Picture } from '../paint/picture.ts';
import { fill } from '../paint/shapes.ts';
import { span } from '../scenery/grid.ts';

/** The size at which the zone's drawings are baked. */
const ZONE_ART = { w: 72, h: 48 };
const CHEVRON_PITCH = 24;
const FILL = { whole: 0.3, due: 0.42, wide: 0.6 };
const DOTS = { pitch: 22, perMs: 0.04, scale: 1.3 };
const ARROWS = { pitch: 44, perMs: 0.14, belowPx: 16 };
const DASH = { pitch: 16, length: 10, thick: 3 };

export function colourOf({ harm }: Blow): number {
  return 'quarters' in harm ? DANGER : SPIRIT;
}

function overZone(name: string, { x, y, w, h }: Rect, tint: number, alpha = 1, share = 1): Stamp {
  return { name, x: x + w / 2, y: y + h, scaleX: w / ZONE_ART.w, scaleY: (share * h) / ZONE_ART.h, tint, alpha };
}

/** The bottom of what will hurt, edged in white and ink so that it shows on any ground. */
export function paintSill(pen: Pen, { x, y, w, h }: Rect, tint: number): void {
  const sill = { x, y: y + h - 2, w, h: 6 };
  pen.drawAll([fill(inflate(sill, 1.5), INK), fill(sill, tint), fill({ ...sill, h: 1.5 }, WHITE)]);
}

/** The zone fills from the floor as the blow comes due. */
export function paintZoneFill({ pen }: Picture, zone: Rect, tint: number, due: number): void {
  pen.draw(overZone('fx/zone', zone, tint, FILL.whole));
  pen.draw(overZone('fx/zone', zone, tint, FILL.due, due));
}

export function paintZoneMarks({ pen, now }: Picture, zone: Rect, tint: number): void {
  const floor = zone.y + zone.h;
  pen.draw(overZone('fx/zone_edge', zone, tint));
  paintSill(pen, zone, tint);
  const count = Math.max(1, Math.floor(zone.w / CHEVRON_PITCH));
  for (const index of span(0, count)) {
    const x = zone.x + zone.w / 2 + (index - (count - 1) / 2) * CHEVRON_PITCH;
    pen.draw({ name: 'fx/chevron', x, y: floor - 13 + 2 * wave(now, 300) });
  }
}

/** A wide band fills outward from `fromX`, and more thinly than a zone, since it covers so much. */
export function paintBandFill({ pen }: Picture, band: Rect, fromX: number, tint: number, due: number): void {
  const from = clamp(fromX, band.x, band.x + band.w);
  pen.draw(fill(band, tint, FILL.whole * FILL.wide));
  pen.draw(fill({ ...band, x: mix(from, band.x, due), w: band.w * due }, tint, FILL.due * FILL.wide));
}

/** Dashed above, and solid along the bottom and the ends. */
export function paintBandEdge({ pen }: Picture, { x, y, w, h }: Rect, tint: number): void {
  const { pitch, length, thick } = DASH;
  for (let along = 0; along < w; along += pitch) {
    pen.draw(fill({ x: x + along, y, w: Math.min(length, w - along), h: thick }, tint));
  }
  for (const end of [x, x + w - thick]) pen.draw(fill({ x: end, y, w: thick, h }, tint));
  paintSill(pen, { x, y, w, h }, tint);
}

/** Chevrons that run away from `fromX`, just under a band, where they cross none of the monsters that stand in it. */
export function paintFlow({ pen, now }: Picture, band: Rect, fromX: number): void {
  const y = band.y + band.h + ARROWS.belowPx;
  for (const [side, length] of [
    [-1, fromX - band.x],
    [1, band.x + band.w - fromX],
  ] as const) {
    for (let along = wrap(now * ARROWS.perMs, ARROWS.pitch); along < length; along += ARROWS.pitch) {
      const alpha = progress(Math.min(along, length - along), ARROWS.pitch / 2);
      pen.draw({ name: 'fx/chevron', x: fromX + side * along, y, turn: (-side * Math.PI) / 2, scale: 1.15, alpha });
    }
  }
}

/** Dots that flow along a path, which `pointAt` gives from 0 to 1. */
export function paintPath(
  { pen, now }: Picture,
  length: number,
  tint: number,
  pointAt: (share: number) => Point,
): void {
  for (let along = wrap(now * DOTS.perMs, DOTS.pitch); along < length; along += DOTS.pitch) {
    const { x, y } = pointAt(along / length);
    pen.draw({ name: 'fx/dot', x, y, scale: DOTS.scale, tint, alpha: progress(along, 2 * DOTS.pitch) });
  }
}

export function paintLine(picture: Picture, from: Point, to: Point, tint: number): void {
  paintPath(picture, distance(from, to), tint, (share) => ({
    x: mix(from.x, to.x, share),
    y: mix(from.y, to.y, share),
  }));
}
