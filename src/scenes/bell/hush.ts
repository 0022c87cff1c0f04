import { distance, inflate, type Point } from '../../rules/geometry.ts';
import { GOLD } from '../paint/colours.ts';
import { easeOut, mix, progress } from '../paint/easing.ts';
import type { Picture } from '../paint/picture.ts';
import { fill, glow } from '../paint/shapes.ts';
import { paintCircle } from './circle.ts';
import { rippleRadius } from './timing.ts';

/** The room is drained of colour and multiplied by the tint. */
const HUSH = { tint: 0x7783b4, drain: 0.92, drainMs: 480, veil: 0x767c90, veilAlpha: 0.6 };
/** The radii at which `fx/hush` is still solid and `fx/ripple` brightest, as they are baked. */
const ART_PX = { hush: 116, ripple: 122 };
const RIPPLES = [
  { delayMs: 0, alpha: 1 },
  { delayMs: 90, alpha: 0.5 },
  { delayMs: 170, alpha: 0.25 },
];
const RIPPLE_MS = 620;
const TOLL = { abovePx: 92, ms: 520, scale: 2.3, restScale: 0.6, swingMs: 330 };

/**
 * Takes the colour from all that has been drawn. The drain itself is even, so a veil and a shade that spread with the
 * ripple are what show where it has been.
 */
export function paintHush({ pen, view, comfort }: Picture, from: Point, rungMs: number): void {
  const drained = progress(rungMs, HUSH.drainMs);
  pen.drain(HUSH.drain * drained * drained);
  const radius = rippleRadius(rungMs);
  const corners = [view.x, view.x + view.w].flatMap((x) => [view.y, view.y + view.h].map((y) => ({ x, y })));
  const isWhole = corners.every((corner) => distance(corner, from) < radius);
  const cover =
    isWhole || comfort.reducedMotion
      ? fill(inflate(view, 1), HUSH.tint, comfort.reducedMotion ? drained : 1)
      : { name: 'fx/hush', ...from, scale: radius / ART_PX.hush, tint: HUSH.tint };
  if (!comfort.reducedMotion) pen.draw({ ...cover, tint: HUSH.veil, alpha: HUSH.veilAlpha * (1 - drained * drained) });
  pen.draw({ ...cover, multiplies: true });
}

/** Rings of light that spread from a point. The first carries the circle of the bell's reach out with it. */
export function paintRipples({ pen, comfort, quality }: Picture, from: Point, rungMs: number): void {
  if (comfort.reducedMotion) return;
  const bright = pen.faded(comfort.noFlashes ? 0.45 : 1);
  for (const { delayMs, alpha } of quality === 'high' ? RIPPLES : RIPPLES.slice(0, 1)) {
    const ms = rungMs - delayMs;
    if (ms <= 0 || ms >= RIPPLE_MS) continue;
    const fading = bright.faded(alpha * (1 - progress(ms, RIPPLE_MS) ** 3));
    fading.draw({ name: 'fx/ripple', ...from, scale: rippleRadius(ms) / ART_PX.ripple });
    if (delayMs === 0) paintCircle(fading, from, rippleRadius(ms), ms / 900);
  }
}

/** The bell swells over the hero as it tolls, and then hangs there, in mid-swing. */
export function paintToll({ pen, comfort }: Picture, feet: Point, rungMs: number): void {
  const settled = comfort.reducedMotion ? 1 : progress(rungMs, TOLL.ms);
  const swell = Math.sin(Math.PI * easeOut(settled) ** 1.4);
  const scale = mix(TOLL.restScale, TOLL.scale, swell);
  const at = { x: feet.x, y: feet.y - TOLL.abovePx - 36 * (scale - TOLL.restScale) };
  const swing = settled < 1 ? (1 - settled) * Math.sin((2 * Math.PI * rungMs) / TOLL.swingMs) : 0;
  pen.draw(glow({ x: at.x, y: at.y + 24 * scale }, { w: 150 * scale, h: 150 * scale }, GOLD, 0.8));
  pen.draw({ name: 'fx/bell', ...at, scale, turn: 0.6 * swing - 0.3 * settled });
}
