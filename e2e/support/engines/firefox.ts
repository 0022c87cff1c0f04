import puppeteer from 'puppeteer-core';
import { type Driver, WINDOW } from './driver.ts';

/** An ordinary Firefox, through Puppeteer: Playwright drives only builds of its own. */
export async function startFirefox(executablePath: string, extraPrefsFirefox = {}): Promise<Driver> {
  const browser = await puppeteer.launch({ browser: 'firefox', executablePath, extraPrefsFirefox, timeout: 120_000 });
  const page = await browser.newPage();
  page.setDefaultTimeout(120_000);
  await page.setViewport(WINDOW);
  return {
    goto: (url) => page.goto(url),
    reload: () => page.reload(),
    evaluate: (script, given) => page.evaluate(`(${script})(${JSON.stringify(given)})`) as never,
    key: (action, key) => page.keyboard[action](key),
    async drag(from, ...through) {
      await page.mouse.move(from.x, from.y);
      await page.mouse.down();
      for (const { x, y } of through) await page.mouse.move(x, y);
      await page.mouse.up();
    },
    screenshot: async () => Buffer.from(await page.screenshot()),
    close: () => browser.close(),
  };
}
