/** One tile is 32 logical pixels, and stands for one metre. */
const TILE_PX = 32;
/** The functions here use the unexported constant, which the engine folds into them. */
export const TILE = TILE_PX;
export const TICK_MS = 10;
export const MS_PER_SECOND = 1000;
export const TICK_SECONDS = TICK_MS / MS_PER_SECOND;
export const QUARTERS_PER_HEART = 4;

/** What counts as "on screen". Every display shows at least this, so no window size changes a run. */
export const VIEW = { w: 960, h: 540 } as const;

export function ticks(ms: number): number {
  return Math.round(ms / TICK_MS);
}

export function px(tiles: number): number {
  return tiles * TILE_PX;
}

/** The column or row that holds a coordinate. */
export function tileOf(pixels: number): number {
  return Math.floor(pixels / TILE_PX);
}

export function tileCentre(index: number): number {
  return px(index + 0.5);
}
