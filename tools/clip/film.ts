import type { Page } from '@playwright/test';

/** Holds the page's own animations, which the faked clock does not reach, and moves them on by hand. */
function stepAnimations(ms: number): void {
  for (const animation of document.getAnimations()) {
    if (animation.playState === 'finished') continue;
    const next = animation.playState === 'paused' ? Number(animation.currentTime) + ms : 0;
    animation.pause();
    if (next < Number(animation.effect?.getComputedTiming().endTime)) animation.currentTime = next;
    else animation.finish();
  }
}

/** Pictures of a page whose clock is paused, `frameMs` of its time apart however long each takes to draw. */
export async function film(page: Page, frames: number, frameMs: number): Promise<Buffer[]> {
  const pictures: Buffer[] = [];
  while (pictures.length < frames) {
    await page.clock.fastForward(frameMs);
    await page.evaluate(stepAnimations, frameMs);
    pictures.push(await page.screenshot({ type: 'jpeg', quality: 98 }));
  }
  return pictures;
}

/** Brings what has begun to animate to its end, as it would be had the clock been real. */
export function settle(page: Page): Promise<void> {
  return page.evaluate(() => {
    for (const animation of document.getAnimations()) {
      if (Number.isFinite(animation.effect?.getComputedTiming().endTime)) animation.finish();
    }
  });
}
