import type { Page } from '@playwright/test';
import type { Player } from './player.ts';

/** As when the browser's own setting is changed. Returns once the fonts are in and the canvas is drawn with them. */
export async function changeBrowserLanguage(player: Player, tag: string): Promise<void> {
  await player.page.evaluate((preferred) => {
    Object.defineProperty(navigator, 'languages', { value: [preferred], configurable: true });
    window.dispatchEvent(new Event('languagechange'));
  }, tag);
  for (let frame = 0; frame < 2; frame++) {
    await player.pass(20);
    await player.page.evaluate(async () => void (await document.fonts.ready));
  }
}

/** English words in what the page shows or says to a screen reader. Keys keep the names that are printed on them. */
export function englishLeft(page: Page): Promise<string[]> {
  return page.evaluate(() =>
    [...document.querySelectorAll('main *:not(kbd, kbd *, [lang=en])')]
      .flatMap((element) => [
        ...[...element.childNodes].map((node) => (node instanceof Text ? node.data : '')),
        ...['aria-label', 'placeholder', 'alt', 'title'].map((name) => element.getAttribute(name) ?? ''),
      ])
      .filter((text) => /[a-z]{3}/i.test(text.replace(/Enter|Esc|Space|Tab|View|Language|시드: .*/g, ''))),
  );
}

/** Text that runs out of its button or card, or is cut short by an ellipsis. */
export function spills(page: Page): Promise<string[]> {
  return page.evaluate(() =>
    [...document.querySelectorAll('main *')].flatMap((element) => {
      const SLACK_PX = 2;
      const isBounded =
        element.matches('.card-name, .card-text, .button') || getComputedStyle(element).textOverflow === 'ellipsis';
      if (!isBounded || !element.checkVisibility({ visibilityProperty: true })) return [];
      const isTooWide = element.scrollWidth > element.clientWidth + SLACK_PX;
      const isTooTall = element.matches('.card-text') && element.scrollHeight > element.clientHeight + SLACK_PX;
      return isTooWide || isTooTall ? (element.textContent ?? '') : [];
    }),
  );
}
