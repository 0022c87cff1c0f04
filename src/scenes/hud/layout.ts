/** Where the HUD's corners are, in logical pixels from the screen's edges. */
export const HUD = {
  margin: 18,
  firstRowY: 29,
  secondRowY: 61,
  captionBelow: 23,
  minimap: { w: 120, h: 72, top: 14, right: 12 },
  /** The echo's cord, which hangs between the conditions and the stick. */
  echo: { x: 16, top: 146, length: 205 },
  /** Between the credits and the minimap. */
  purseGap: 12,
} as const;

/** From the margin to the middle of a heart, counted from 0. */
export function heartOffsetPx(index: number): number {
  return 12 + 29 * index;
}
