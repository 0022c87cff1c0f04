import type { Page } from '@playwright/test';
import { launchOptions } from '../tools/browser.ts';
import { menusOnly } from './support/menusOnly.ts';
import { spills } from './support/spills.ts';
import { expect, test } from './support/test.ts';

test.beforeEach(({ page }) => menusOnly(page));

const LEAST_PX = 18;
const usual = launchOptions();

test.use({
  viewport: { width: 960, height: 540 },
  launchOptions: { ...usual, args: [...(usual.args ?? []), `--blink-settings=minimumFontSize=${LEAST_PX}`] },
  contextOptions: { reducedMotion: 'reduce' },
});

/** Round badges that are not round, and cards' badges and footers that do not hold their words. */
function broken(page: Page): Promise<string[]> {
  return page.evaluate(() => {
    const all = (selector: string) => [...document.querySelectorAll<HTMLElement>(selector)];
    return [
      ...all('.card-cost, .pile b').filter((badge) => badge.offsetWidth < badge.offsetHeight - 1),
      ...all('.card-footer').filter((footer) => footer.scrollWidth > footer.clientWidth),
      ...all('.card-badges').filter((badges) => badges.offsetHeight > (badges.parentElement?.offsetHeight ?? 0)),
    ].map((element) => `${element.className || element.tagName}: ${element.textContent}`);
  });
}

test('a browser’s minimum font size leaves badges round and cards’ footers whole', async ({ page, player }) => {
  await player.open('scenario=show-table');
  await player.reachTurn();
  await expect(page.locator('.card-footer').first()).toHaveCSS('font-size', `${LEAST_PX}px`);
  expect(await broken(page)).toEqual([]);
  await player.button('Pause').click();
  await page.getByRole('tab', { name: 'Deck' }).click();
  expect([...(await broken(page)), ...(await spills(page))]).toEqual([]);

  await player.open('scenario=menu-offer');
  await player.reach('offer');
  expect([...(await broken(page)), ...(await spills(page))]).toEqual([]);
});
