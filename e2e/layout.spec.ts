import type { Page } from '@playwright/test';
import { PHONE } from './support/fingers.ts';
import { expect, test } from './support/test.ts';

test.use({ ...PHONE, viewport: { width: 640, height: 360 }, contextOptions: { reducedMotion: 'reduce' } });

/** Whatever is too small to press or to read, or lies off the page where it cannot be scrolled to. */
function discomforts(page: Page): Promise<string[]> {
  return page.evaluate(() =>
    [...document.querySelectorAll<HTMLElement>('main *')].flatMap((element) => {
      if (!element.checkVisibility({ visibilityProperty: true })) return [];
      const isControl = element.matches('button, input');
      const hasText = [...element.childNodes].some((node) => node instanceof Text && node.data.trim() !== '');
      const { left, top, right, bottom } = element.getBoundingClientRect();
      const isOnPage = left >= 0 && top >= 0 && right <= innerWidth && bottom <= innerHeight;
      const faults = {
        'small target': isControl && Math.min(element.offsetWidth, element.offsetHeight) < 44,
        'small text': hasText && Number.parseFloat(getComputedStyle(element).fontSize) < 12,
        'off the page': (isControl || hasText) && !isOnPage && !element.closest('.scroll'),
      };
      return Object.entries(faults).flatMap(([fault, found]) => (found ? `${fault}: ${element.textContent}` : []));
    }),
  );
}

test('the smallest phone can read and press the title, an offer and the pause menu', async ({ page, player }) => {
  await player.open('');
  expect(await discomforts(page)).toEqual([]);
  await player.open('scenario=offer');
  await player.reach('offer');
  expect(await discomforts(page)).toEqual([]);
  await player.button('Pause').tap();
  for (const name of ['Bag', 'Hero', 'Rolls', 'Bestiary', 'Build', 'Deck', 'Sound', 'Controls']) {
    await page.getByRole('tab', { name }).tap();
    await expect(page.getByRole('tabpanel', { name })).toBeVisible();
    expect(await discomforts(page)).toEqual([]);
  }
});

test('the smallest phone can read and press the duel table and the result', async ({ page, player }) => {
  await player.open('scenario=duel');
  await player.reachTurn();
  expect(await discomforts(page)).toEqual([]);
  await player.button('Pause').tap();
  await player.button('Give up').tap();
  await page.getByRole('dialog', { name: 'Give up this run?' }).getByRole('button', { name: 'Give up' }).tap();
  await player.reach('result');
  expect(await discomforts(page)).toEqual([]);
});
