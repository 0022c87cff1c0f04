/** The oldest browsers that can play. The build's target, the compatibility test and the notice all follow this. */
export const OLDEST_BROWSERS = { safari: '16.4', chrome: '111', firefox: '121' };

/** By what it can do, since a browser's name cannot be trusted. Each test is first passed by one of the oldest. */
export function isBrowserTooOld(): boolean {
  const safari = 'DecompressionStream' in window;
  const chrome = CSS.supports('color', 'color-mix(in srgb, red, blue)');
  const firefox = CSS.supports('selector(:has(a))');
  return !(safari && chrome && firefox);
}
