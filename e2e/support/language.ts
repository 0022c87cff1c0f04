import type { Page } from '@playwright/test';
import type { Player } from './player.ts';

/** As when the browser's own setting is changed to one of the game's codes. Returns once the page is laid out in its fonts. */
export function preferLanguage(page: Page, tag: string): Promise<void> {
  return page.evaluate(async (preferred) => {
    Object.defineProperty(navigator, 'languages', { value: [preferred], configurable: true });
    window.dispatchEvent(new Event('languagechange'));
    // A language is fetched when it is first wanted.
    if (preferred !== document.documentElement.lang) {
      await new Promise((told) =>
        new MutationObserver(told).observe(document.documentElement, { attributeFilter: ['lang'] }),
      );
    }
    // Laying the page out is what asks for the fonts.
    document.body.getBoundingClientRect();
    await document.fonts.ready;
  }, tag);
}

/** The same, and the canvas is drawn with them too. */
export async function changeBrowserLanguage(player: Player, tag: string): Promise<void> {
  await preferLanguage(player.page, tag);
  for (let frame = 0; frame < 2; frame++) {
    await player.pass(20);
    await player.page.evaluate(async () => void (await document.fonts.ready));
  }
}

/** English words in what the page shows or says to a screen reader. Keys keep the names that are printed on them, and names, licences, seeds and addresses are as they were given. */
export function englishLeft(page: Page): Promise<string[]> {
  return page.evaluate(() =>
    [...document.querySelectorAll(':is(main, .failure, .tooltip) *:not(kbd, kbd *, [lang=en], bdi, .problems *)')]
      .filter((element) => !element.closest('[translate=no]'))
      .flatMap((element) => [
        ...[...element.childNodes].map((node) => (node instanceof Text ? node.data : '')),
        ...['aria-label', 'placeholder', 'alt', 'title'].map((name) => element.getAttribute(name) ?? ''),
      ])
      .filter((text) =>
        /[a-z]{3}/i.test(text.replace(/Enter|Esc|Backspace|ABC|Space|Tab|View|Language|시드:? .*/g, '')),
      ),
  );
}

/** Whether the system has one of the fonts that the page's language names, if it names any. */
export function hasLanguageFont(page: Page): Promise<boolean> {
  return page.evaluate(() => {
    const families = document.documentElement.style.getPropertyValue('--language-sans');
    const pen = document.createElement('canvas').getContext('2d');
    const widthIn = (font: string) =>
      pen && Object.assign(pen, { font: `40px ${font}` }).measureText('illimitable').width;
    return families.trim() === '' || widthIn(`${families}, monospace`) !== widthIn('monospace');
  });
}
