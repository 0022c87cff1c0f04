import type { Size } from '../../rules/geometry.ts';

/** A duel's fighters stand this far down the page, and are drawn at most this many times their size in real time. */
export const FIGURES = { floorShare: 0.58, zoom: 2 };
/** Over a fighter's body: its hat, in the world, and on the screen its HP, its intent and the turn's heading. */
const HEADROOM = { hatPx: 18, overheadPx: 152 };

/** The point of the world in the middle of the page, and how much the world is enlarged about it. */
export interface Framing {
  x: number;
  y: number;
  zoom: number;
}

/** How large a fighter of this height can be shown, with its plate over it. */
export function figureZoom(page: Size, heightPx: number): number {
  return Math.min(FIGURES.zoom, (FIGURES.floorShare * page.h - HEADROOM.overheadPx) / (heightPx + HEADROOM.hatPx));
}
