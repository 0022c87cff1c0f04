import { hashAtTick } from '../tools/testing/sameRun.ts';
import type { Driver } from './support/engines/driver.ts';
import { click, ENGINE_NAMES, inEngine, middleOf, POLLING, until } from './support/engines/index.ts';
import { test } from './support/site.ts';
import { expect } from './support/test.ts';

/** Far enough for hordes, offers, a duel and its prize. */
const BOT_TICKS = 15_000;

/** Runs first in each page. It notes errors, and how each Korean letter measured when it was last drawn on a canvas. */
function listen(): void {
  const note = (error: unknown): void => sessionStorage.setItem('errors', `${sessionStorage.errors ?? ''}${error}\n`);
  window.addEventListener('error', ({ message }) => note(message));
  // Firefox rejects whatever a page is waiting for as it is left.
  let isLeaving = false;
  window.addEventListener('beforeunload', () => {
    isLeaving = true;
  });
  window.addEventListener('unhandledrejection', ({ reason }) => {
    if (!(isLeaving && reason?.name === 'AbortError')) note(reason);
  });
  console.error = note;

  const shapeOf = (context: CanvasRenderingContext2D, letter: string): string => {
    const { width, actualBoundingBoxAscent, actualBoundingBoxRight } = context.measureText(letter);
    // A system's own Noto measures the same as the game's.
    const hasCome = performance.getEntriesByType('resource').some(({ name }) => /noto-.*\.woff2/.test(name));
    return [width, actualBoundingBoxAscent, actualBoundingBoxRight, hasCome].join();
  };
  const drawn = new Map<string, { font: string; first: string; last: string }>();
  const { fillText } = CanvasRenderingContext2D.prototype;
  CanvasRenderingContext2D.prototype.fillText = function (letter, ...place) {
    const last = shapeOf(this, letter);
    const key = `${letter} ${this.font}`;
    if (/\p{Script=Hangul}/u.test(letter)) drawn.set(key, { font: this.font, first: last, ...drawn.get(key), last });
    fillText.call(this, letter, ...place);
  };
  window.lettersRedrawn = () =>
    [...drawn].map(([key, { font, first, last }]) => {
      const fresh = document.createElement('canvas').getContext('2d') as CanvasRenderingContext2D;
      return last !== first && last === shapeOf(Object.assign(fresh, { font }), key.charAt(0));
    });
}

declare global {
  interface Window {
    /** For each Korean letter on the canvas, whether it has changed to the font that it would be given now. */
    lettersRedrawn(): boolean[];
  }
}

async function press(browser: Driver, key: 'Escape'): Promise<void> {
  await browser.key('down', key);
  await browser.key('up', key);
}

for (const engine of ENGINE_NAMES) {
  test(`in ${engine} the game plays, outlives a reload, gives Node's hash and draws Korean`, async ({ site }) => {
    test.slow();
    site.addedToPage = `<script>(${listen})()</script>`;
    await inEngine(engine, async (browser) => {
      const open = (query: string) => browser.goto(`${site.url}?quality=low&${query}`);

      await test.step('Korean that was drawn before its font came is drawn again', async () => {
        const letThrough = site.holdBack(/noto-.*\.woff2/);
        await open('scenario=menu-stall&lang=ko');
        const letters = () => browser.evaluate(() => [...new Set(window.lettersRedrawn())]);
        await until(browser, ({ tick }) => tick > 0);
        await expect.poll(letters, POLLING).toEqual([false]);
        letThrough();
        await expect.poll(letters, POLLING).toEqual([true]);
      });

      await test.step('Play leads to a first fight', async () => {
        await open('seed=first-fight&lang=en');
        await until(browser, ({ screen }) => screen === 'title');
        await until(
          browser,
          ({ screen }) => screen === 'play',
          () => click(browser, 'Play'),
        );
        await browser.key('down', 'd');
        const { room } = await until(browser, ({ room }) => room?.sealed);
        await browser.key('up', 'd');
        expect(room?.kind).toBe('horde');
      });

      await test.step('a reload goes on from the same moment', async () => {
        await press(browser, 'Escape');
        const left = await until(browser, ({ paused }) => paused);
        await browser.reload();
        expect(await until(browser, ({ paused }) => paused)).toEqual(left);
        await until(
          browser,
          ({ paused }) => !paused,
          () => click(browser, 'Resume'),
        );
        await until(browser, ({ tick }) => tick > left.tick);
      });

      await test.step('a card is dragged onto an enemy', async () => {
        await open('scenario=e2e-table&lang=en');
        const { duel } = await until(browser, ({ duel }) => duel?.phase === 'hero');
        const [, { id, hp }] = duel.enemies;
        await until(
          browser,
          (state) => state.duel.enemies[1].hp < hp,
          async () => {
            const enemy = await middleOf(browser, `[data-enemy="${id}"] .figure`);
            await browser.drag(await middleOf(browser, '.hand button', 'Strike'), { ...enemy, x: enemy.x - 4 }, enemy);
          },
        );
      });

      await test.step("a bot's run has the hash that it has in Node", async () => {
        await open('seed=engines&play=1&bot=skilled&speed=50&lang=en');
        const { tick, hash } = await until(browser, ({ tick, screen }) => tick > BOT_TICKS && screen === 'play');
        await browser.goto(`${site.url}licences.txt`);
        expect(hash).toBe(hashAtTick({ seed: 'engines', bot: 'skilled' }, tick));
      });

      expect(await browser.evaluate(() => sessionStorage.getItem('errors'))).toBeNull();
    });
  });
}
