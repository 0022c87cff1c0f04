import type { Page } from '@playwright/test';
import { pretendGraphicsCard } from './support/graphics.ts';
import { expect, test } from './support/test.ts';

type Switch = Record<'lose' | 'restore', () => void>;

/** Loses and restores the context, as a reset of the graphics card does. */
function webGlSwitch(canvas: HTMLCanvasElement): Switch {
  const extension = canvas.getContext('webgl')?.getExtension('WEBGL_lose_context');
  return { lose: () => extension?.loseContext(), restore: () => extension?.restoreContext() };
}

/** No page can take a plain canvas's context, so this does what the browser would: wipes every canvas, and says so. */
function plainSwitch(canvas: HTMLCanvasElement): Switch {
  return {
    lose() {
      for (const each of window.plainContexts) each.reset();
      canvas.dispatchEvent(new Event('contextlost'));
    },
    restore: () => canvas.dispatchEvent(new Event('contextrestored')),
  };
}

declare global {
  interface Window {
    plainContexts: Set<CanvasRenderingContext2D>;
  }
}

function notePlainContexts(): void {
  window.plainContexts = new Set();
  const { getContext } = HTMLCanvasElement.prototype;
  Object.assign(HTMLCanvasElement.prototype, {
    getContext(this: HTMLCanvasElement, kind: string, options?: object) {
      const context = getContext.call(this, kind, options);
      if (context instanceof CanvasRenderingContext2D) window.plainContexts.add(context);
      return context;
    },
  });
}

function canvasAlone(page: Page): Promise<Buffer> {
  return page.screenshot({ style: '#ui, #loading, .dissolving { display: none }' });
}

for (const [renderer, makeSwitch] of [
  ['card', webGlSwitch],
  ['software', plainSwitch],
] as const) {
  // A duel has the most to lose: text, tints, and in WebGL a filter and its frame buffer.
  test(`a lost context pauses the game, and its return brings back the same picture (${renderer})`, async ({
    page,
    player,
  }) => {
    await pretendGraphicsCard(page);
    await page.addInitScript(notePlainContexts);
    await player.open(`scenario=e2e-duel&renderer=${renderer}`);
    await player.reachTurn();
    await player.pass(1000);
    await player.button('Pause').click();
    await player.pass(1000);
    const [picture, state] = [await canvasAlone(page), await player.state()];
    const context = await page.locator('#stage canvas').first().evaluateHandle(makeSwitch);

    await player.button('Resume').click();
    await context.evaluate(({ lose }) => lose());
    await expect(page.getByRole('alert')).toContainText('lost the game’s graphics');
    await player.pass(1000);
    expect(await player.state()).toEqual(state);
    await player.button('Resume').click();
    await player.pass(1000);
    expect((await player.state()).tick).toBe(state.tick);

    await player.button('Pause').click();
    await context.evaluate(({ restore }) => restore());
    await expect(page.getByRole('alert')).toHaveCount(0);
    await player.pass(800);
    expect((await canvasAlone(page)).equals(picture)).toBe(true);
    await player.button('Resume').click();
    await player.pass(200);
    expect((await player.state()).tick).toBeGreaterThan(state.tick);
    // Phaser and the browser each remark on it, and Phaser deletes frame buffers that went with the old context.
    expect(
      player.complaints
        .splice(0)
        .filter((line) => !/WebGL Context (lost|restored)|CONTEXT_LOST|delete: object does not belong/.test(line)),
    ).toEqual([]);
  });
}
