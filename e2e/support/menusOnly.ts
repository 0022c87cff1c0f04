import type { Page } from '@playwright/test';

/** For long tests that read only the page's elements. It spares them what costs most: pictures, sound and unused fonts. */
export async function menusOnly(page: Page): Promise<void> {
  await page.addInitScript(() => {
    for (const stroke of ['drawImage', 'fill', 'fillRect', 'stroke'])
      Object.assign(CanvasRenderingContext2D.prototype, { [stroke]() {} });
    // Not the offline context, with which a pack’s sounds are checked.
    AudioContext.prototype.decodeAudioData = () => new Promise(() => {});
    // A font that the page's text needs is still fetched, by the browser itself.
    document.fonts.load = async () => [];
  });
}
