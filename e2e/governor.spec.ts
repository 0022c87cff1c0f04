import { expect, test } from './support/test.ts';

test.use({ deviceScaleFactor: 2 });

// Each step of the page's clock is one frame of 200 ms: a very slow device.
for (const [quality, isSharp] of [
  [null, false],
  ['high', true],
] as const) {
  test(`with quality ${quality ?? 'not pinned'}, slow frames ${isSharp ? 'keep' : 'lower'} the canvas's density`, {
    tag: '@long',
  }, async ({ page, player }) => {
    await player.open('scenario=hall', quality);
    await player.until(({ tick }) => tick > 240);
    const canvas = page.locator('canvas').first();
    const density = await canvas.evaluate((each: HTMLCanvasElement) => each.width / each.clientWidth);
    expect(density === 2).toBe(isSharp);
  });
}
