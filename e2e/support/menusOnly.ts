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

/** Chromium lays out a page that is this faint as any other, and takes presses on it, but does not paint it. */
export async function skipPainting(page: Page): Promise<void> {
  await page.addInitScript(() => {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync('html:not([data-painted]) { opacity: 0.0001 }');
    document.adoptedStyleSheets = [sheet];
  });
}

/** For a picture, or a judgement of contrast. */
export async function whilePainted<Result>(page: Page, look: () => Promise<Result>): Promise<Result> {
  const paint = (isOn: boolean) =>
    page.evaluate((on) => document.documentElement.toggleAttribute('data-painted', on), isOn);
  await paint(true);
  const result = await look();
  await paint(false);
  return result;
}
