import type { Page } from '@playwright/test';
import { difference, pretendGraphicsCard, thumbnail } from './support/graphics.ts';
import { expect, test } from './support/test.ts';

function usesWebGl(page: Page): Promise<boolean> {
  return page.locator('canvas').evaluate((canvas: HTMLCanvasElement) => canvas.getContext('2d') === null);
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
