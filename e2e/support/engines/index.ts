import { expect, test } from '@playwright/test';
import type { GameState } from '../../../src/app/state.ts';
import type { Point } from '../../../src/rules/geometry.ts';
import { findFirefox, findWebKitDriver } from '../../../tools/browser.ts';
import type { Driver } from './driver.ts';
import { startFirefox } from './firefox.ts';
import { startWebKit } from './webkit.ts';

/** These browsers run on the real clock, so a wait looks often. Its limit only ends a hang. */
export const POLLING = { intervals: [100], timeout: 60_000 };

const ENGINES = {
  WebKit: { find: findWebKitDriver, start: startWebKit, needs: 'webkit2gtk-driver, xvfb, xauth and dbus-daemon' },
  Firefox: { find: findFirefox, start: startFirefox, needs: 'firefox-esr' },
};

export const ENGINE_NAMES = ['WebKit', 'Firefox'] as const;

/** Runs `play` in a browser of its own. Where that is not installed the test is skipped, aloud, and in CI it fails. */
export async function inEngine(
  name: keyof typeof ENGINES,
  play: (browser: Driver) => Promise<void>,
  firefoxPreferences = {},
): Promise<void> {
  const { find, start, needs } = ENGINES[name];
  const path = find();
  if (!path) {
    const missing = `${name} is not installed, so the game was not tested in it. On Debian, install ${needs}.`;
    if (process.env.CI) throw new Error(missing);
    console.warn(missing);
    return test.skip(true, missing);
  }
  const browser = await start(path, firefoxPreferences);
  try {
    await play(browser);
  } catch (cause) {
    await test.info().attach(name, { body: await browser.screenshot(), contentType: 'image/png' });
    throw cause;
  } finally {
    await browser.close();
  }
}

function takesPresses(): boolean {
  return !document.documentElement.hasAttribute('data-press-guard');
}

/** Waits for the game's state to meet the condition, doing `meanwhile` each time that it does not. */
export async function until(
  browser: Driver,
  condition: (state: GameState) => unknown,
  meanwhile?: () => Promise<unknown>,
): Promise<GameState> {
  let met: GameState | undefined;
  await expect(async () => {
    const state = await browser.evaluate(() =>
      document.getElementById('loading') ? null : window.lanternfall.state(),
    );
    if (state && condition(state)) met = state;
    else if (state && meanwhile && (await browser.evaluate(takesPresses))) await meanwhile();
    expect(met, `Never happened: ${condition}`).toBeDefined();
  }).toPass(POLLING);
  return met as GameState;
}

/** The middle of the first match whose text has these words. */
export function middleOf(browser: Driver, selector: string, words = ''): Promise<Point> {
  return browser.evaluate(
    ({ selector, words }) => {
      const element = [...document.querySelectorAll(selector)].find(({ textContent }) => textContent.includes(words));
      if (!element) throw new Error(`There is no ${selector} that says "${words}"`);
      const { x, y, width, height } = element.getBoundingClientRect();
      return { x: x + width / 2, y: y + height / 2 };
    },
    { selector, words },
  );
}

export async function click(browser: Driver, words: string): Promise<void> {
  await browser.drag(await middleOf(browser, 'button', words));
}
