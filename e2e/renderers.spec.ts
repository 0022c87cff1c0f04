import type { Page } from '@playwright/test';
import sharp from 'sharp';
import { expect, test } from './support/test.ts';

/** Whatever the machine has, the game is told of the renderer that the address names. */
function nameTheRenderer(): void {
  const renderer = new URLSearchParams(location.search).get('renderer');
  const { getContext } = HTMLCanvasElement.prototype;
  Object.assign(HTMLCanvasElement.prototype, {
    getContext(this: HTMLCanvasElement, kind: string, options?: object) {
      return getContext.call(this, kind, { ...options, failIfMajorPerformanceCaveat: false });
    },
  });
  const { getParameter } = WebGLRenderingContext.prototype;
  WebGLRenderingContext.prototype.getParameter = function (name) {
    return name === this.RENDERER ? renderer : getParameter.call(this, name);
  };
}

function usesWebGl(page: Page): Promise<boolean> {
  return page.locator('canvas').evaluate((canvas: HTMLCanvasElement) => canvas.getContext('2d') === null);
}

async function thumbnail(page: Page): Promise<Buffer> {
  return sharp(await page.screenshot({ animations: 'disabled' }))
    .resize(96, 54)
    .removeAlpha()
    .raw()
    .toBuffer();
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
    await page.addInitScript(nameTheRenderer);
    const plain = await draw(false);
    const accelerated = await draw(true);

    const difference = plain.reduce((sum, value, at) => sum + Math.abs(value - (accelerated[at] ?? 0)), 0);
    expect(difference / plain.length).toBeLessThan(4);
  });
}
