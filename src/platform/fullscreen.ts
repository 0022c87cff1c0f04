/** Not in every browser, nor in TypeScript's description of them. */
type Lockable = ScreenOrientation & { lock?(orientation: 'landscape'): Promise<void> };

export function canGoFullscreen(): boolean {
  return document.fullscreenEnabled === true;
}

export function isFullscreen(): boolean {
  return Boolean(document.fullscreenElement);
}

async function enter(): Promise<void> {
  await document.documentElement.requestFullscreen({ navigationUI: 'hide' });
  const orientation: Lockable | undefined = screen.orientation;
  await orientation?.lock?.('landscape');
}

/** A browser may refuse, as a desktop does the turn to landscape; all then stays as it is. */
export function setFullscreen(on: boolean): void {
  (on ? enter() : document.exitFullscreen()).catch(() => {});
}
