import { clamp, overlaps, type Point, type Rect } from '../../rules/geometry.ts';
import { px, TILE } from '../../rules/units.ts';
import { watersOf } from '../../systems/queries/index.ts';
import type { Particle } from '../effects/particles.ts';
import { spray } from '../effects/sprays.ts';
import { noise, wave, wrap } from '../paint/easing.ts';
import type { Picture } from '../paint/picture.ts';
import { fade, fill } from '../paint/shapes.ts';

const WATER = { tint: 0x0c5c9c, alpha: 0.55, light: 0x8fe8f0, lightPx: 44, markAlpha: 0.3 };
/** The drawing of the waves repeats at this width. Two rows of it pass each other. */
const WAVES = { widthPx: 128, crestPx: 24, pxPerMs: 0.022, bobMs: 1700 };
const BUBBLES = { everyPx: 72, riseMs: 2100 };
/** The turtle is drawn this many tiles wide. Its flippers turn about its shoulders. */
const TURTLE = { tiles: 3, strokeMs: 1100, shoulder: { x: 26, y: 22 }, hip: { x: -32, y: 22 }, turnsWithin: 0.22 };
const CURRENT = { belowPx: 20, alpha: 0.4, waveMs: 1500 };

function paintWaves({ pen, now }: Picture, clip: Rect, y: number, way: number, alpha: number): void {
  const { widthPx, pxPerMs, bobMs } = WAVES;
  const bob = 1.5 * way * wave(now, bobMs);
  for (let x = clip.x - wrap(clip.x - way * now * pxPerMs, widthPx); x < clip.x + clip.w; x += widthPx) {
    pen.draw({ name: 'palace/waters/waves', x, y: y + bob, alpha, clip });
  }
}

/** A faint line shows how high the tide will come. */
function paintPool(picture: Picture, pool: Rect, surface: number): void {
  const { pen, now, view, quality } = picture;
  const x = Math.max(pool.x, view.x);
  const w = Math.min(pool.x + pool.w, view.x + view.w) - x;
  const h = pool.y + pool.h - surface;
  pen.draw(fill({ x, y: pool.y, w, h: 2 }, WATER.light, WATER.markAlpha));
  pen.draw(fill({ x, y: surface, w, h }, WATER.tint, WATER.alpha));
  pen.draw(fade({ x, y: surface, w, h: Math.min(h, WATER.lightPx) }, WATER.light, WATER.alpha, 'top'));
  const clip = { x, y: surface - WAVES.crestPx, w, h: h + WAVES.crestPx };
  paintWaves(picture, clip, surface - 4, -1, 0.45);
  paintWaves(picture, clip, surface, 1, 1);
  if (quality === 'low') return;
  for (let across = pool.x + TILE; across < x + w; across += BUBBLES.everyPx) {
    const y = pool.y + pool.h * (1 - wrap(now / BUBBLES.riseMs + noise(across), 1));
    if (y < surface || across < x) continue;
    pen.draw({ name: 'palace/waters/bubble', x: across + 4 * wave(now + across, 900), y, scale: 0.7, alpha: 0.6 });
  }
}

/** A ribbon of current shows all of a turtle's way. */
function paintLane({ pen, now }: Picture, { x, y, w }: Rect): void {
  for (let along = TILE; along < w; along += px(2)) {
    const sway = 3 * wave(now + along * 6, CURRENT.waveMs);
    pen.draw({ name: 'palace/waters/current', x: x + along, y: y + CURRENT.belowPx + sway, alpha: CURRENT.alpha });
  }
}

/** Its shell keeps its whole width as it turns, since that is what is stood on. `heading` runs from −1 to 1. */
function paintTurtle({ pen, now, game }: Picture, x: number, y: number, heading: number): void {
  const scale = game.content.rules.devices.turtle.width / TURTLE.tiles;
  const { shoulder, hip, strokeMs } = TURTLE;
  const stroke = 0.4 * Math.sign(heading) * wave(now, strokeMs);
  const flipper = 'palace/waters/flipper';
  const scaleX = heading;
  pen.draw({ name: flipper, x: x + hip.x * heading * scale, y: y + hip.y, scale: 0.6 * scale, scaleX, turn: -stroke });
  pen.draw({ name: 'palace/waters/turtle_head', x, y: y + wave(now, strokeMs), scale, scaleX });
  pen.draw({ name: 'palace/waters/turtle_shell', x, y, scale });
  pen.draw({ name: flipper, x: x + shoulder.x * heading * scale, y: y + shoulder.y, scale, scaleX, turn: stroke });
}

/** The tide and the turtles. They lie behind the terrain, which hides the water where there is rock. */
export function paintWaters(picture: Picture): void {
  const { game, view } = picture;
  const waters = watersOf(game);
  if (!waters) return;
  // Bodies are drawn between the last two ticks.
  const later = game.clock.alpha - 1;
  for (const pool of waters.pools) if (overlaps(view, pool)) paintPool(picture, pool, waters.surfaceOf(pool, later));
  for (const lane of waters.lanes) {
    if (!overlaps(view, lane)) continue;
    const x = waters.turtleX(lane, later);
    const pace = (waters.turtleX(lane, later + 1) - x) / TURTLE.turnsWithin;
    paintLane(picture, lane);
    paintTurtle(picture, x, lane.y, clamp(pace, -1, 1));
  }
}

export function splash(at: Point): Particle[] {
  const drop = { name: 'fx/mote', lifeMs: 520, fallPx: 60, tint: WATER.light, front: true };
  return spray(at, 12, 70, { ...drop, scale: [1.5, 0.6] }, 0.3);
}
