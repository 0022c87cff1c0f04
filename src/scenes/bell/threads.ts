import { alongArc, distance, type Point } from '../../rules/geometry.ts';
import { GOLD, PAPER } from '../paint/colours.ts';
import { mix, noise, progress, wave, wrap } from '../paint/easing.ts';
import type { Pen } from '../paint/pen.ts';
import type { Picture } from '../paint/picture.ts';
import { glow } from '../paint/shapes.ts';

const PIECE_ART_PX = 16;
const PIECES = { high: 18, low: 9 };
/** How high a thread arches: a longer one higher, and no two alike, so that they fan out. */
const ARCH = { leastPx: 18, perPx: 0.24, variesPx: 26, swayPx: 3, swayMs: 3400, topPx: 64 };
const BEAD_MS = 2100;
/** In shares of a thread. */
const TAIL = 0.4;

/** On the screen, from one of the called to a monster for whom it stands. */
export interface Thread {
  /** That monster's. */
  id: number;
  from: Point;
  to: Point;
  /** How much of it there is yet, from the monster's end. */
  spun: number;
  /** From 0 to 1. */
  brightness: number;
  /** How far the turn's light has run from the called, and how strong that is. */
  light: { share: number; strength: number };
}

function curveOf({ now, comfort }: Picture, { id, from, to }: Thread): (along: number) => Point {
  const sway = comfort.reducedMotion ? 0 : ARCH.swayPx * wave(now + ARCH.swayMs * noise(id, 1), ARCH.swayMs);
  const wanted = ARCH.leastPx + ARCH.perPx * distance(from, to) + ARCH.variesPx * noise(id);
  const height = Math.min(wanted, Math.max(0, Math.min(from.y, to.y) - ARCH.topPx)) + sway;
  return (along) => alongArc(from, to, height, along);
}

function paintPiece(pen: Pen, from: Point, to: Point, thickness: number, alpha: number): void {
  const turn = Math.atan2(to.y - from.y, to.x - from.x);
  pen.draw({ name: 'fx/thread', ...from, turn, scaleX: distance(from, to) / PIECE_ART_PX, scaleY: thickness, alpha });
}

function paintSpark(pen: Pen, at: Point, size: number): void {
  pen.draw(glow(at, { w: 46 * size, h: 46 * size }, GOLD, 0.9));
  pen.draw({ name: 'fx/mote', ...at, scale: 1.3 * size, tint: PAPER });
}

export function paintThread(picture: Picture, thread: Thread): void {
  const { pen, now, quality, comfort } = picture;
  const { id, spun, brightness, light } = thread;
  if (spun === 0) return;
  const at = curveOf(picture, thread);
  const head = light.share;
  const pieces = PIECES[quality];
  for (let piece = 0; piece < pieces; piece++) {
    const [start, end] = [1 - spun * (1 - piece / pieces), 1 - spun * (1 - (piece + 1) / pieces)];
    const heat = head > start ? light.strength * mix(1, 0.3, progress(head - end, TAIL)) : 0;
    paintPiece(pen, at(start), at(end), mix(0.55, 1, brightness) + 1.3 * heat, mix(0.45, 1, brightness) + heat);
  }
  if (spun < 1) paintSpark(pen, at(1 - spun), 0.8);
  else if (head > 0) paintSpark(pen, at(head), 1.7 * light.strength);
  else if (!comfort.reducedMotion) {
    const along = wrap(-now / BEAD_MS + noise(id, 2), 1);
    paintSpark(pen, at(along), 0.55 * brightness * Math.sin(Math.PI * along) ** 0.4);
  }
}
