import type { Page } from '@playwright/test';
import { inEngine, until } from './support/engines/index.ts';
import { difference, pretendGraphicsCard, shrink, thumbnail } from './support/graphics.ts';
import { expect, test } from './support/test.ts';

function usesWebGl(page: Page): Promise<boolean> {
  return page.locator('#stage canvas').evaluate((canvas: HTMLCanvasElement) => canvas.getContext('2d') === null);
}

for (const scenario of ['show-stronghold', 'duel', 'village']) {
  test(`WebGL and the plain canvas draw the same picture of ${scenario}`, { tag: '@long' }, async ({
    page,
    player,
  }) => {
    async function draw(withWebGl: boolean): Promise<Buffer> {
      await player.open(`scenario=${scenario}&renderer=${withWebGl ? 'card' : 'software'}`);
      await player.pass(2000);
      expect(await usesWebGl(page)).toBe(withWebGl);
      return thumbnail(page);
    }
    await pretendGraphicsCard(page);
    const plain = await draw(false);
    const accelerated = await draw(true);

    expect(difference(plain, accelerated)).toBeLessThan(4);
  });
}

test('in Firefox the picture is the same with its defence against fingerprinting on', { tag: '@long' }, async ({
  baseURL,
}) => {
  const pictures: Buffer[] = [];
  for (const resists of [false, true]) {
    await inEngine(
      'Firefox',
      async (browser) => {
        await browser.goto(`${baseURL}?scenario=movement&quality=low`);
        await until(browser, ({ tick }) => tick > 200);
        const isNoise = await browser.evaluate(() =>
          document.createElement('canvas').getContext('2d')?.getImageData(0, 0, 8, 8).data.some(Boolean),
        );
        expect(isNoise).toBe(resists);
        pictures.push(await shrink(await browser.screenshot()));
      },
      { 'privacy.resistFingerprinting': resists },
    );
  }
  expect(difference(pictures[0], pictures[1])).toBeLessThan(4);
});
