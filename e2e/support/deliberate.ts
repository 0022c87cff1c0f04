import type { Locator, Page } from '@playwright/test';

const LOCATOR_PRESSES = ['click', 'dblclick', 'tap', 'press', 'hover', 'dragTo'] as const;

const looks = new WeakMap<Page, () => Promise<void>>();

/**
 * Playwright waits until a control is visible and enabled. This makes it also wait for `look`, before `keyboard.press` and a
 * locator's presses. Its own hook for that, `addLocatorHandler`, would let game time pass in assertions too.
 */
export function pressDeliberately(page: Page, look: () => Promise<void>): void {
  looks.set(page, look);
  const press = page.keyboard.press.bind(page.keyboard);
  page.keyboard.press = (key, options) => look().then(() => press(key, options));

  // All pages share it.
  const locators = Object.getPrototypeOf(page.locator('html'));
  if (locators.isDeliberate) return;
  locators.isDeliberate = true;
  for (const name of LOCATOR_PRESSES) {
    const act = locators[name];
    locators[name] = async function (this: Locator, ...options: unknown[]) {
      await looks.get(this.page())?.();
      return act.bind(this)(...options);
    };
  }
}
