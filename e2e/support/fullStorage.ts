import type { Page } from '@playwright/test';

/** From now on a change of a setting cannot be stored, which brings up a notice. */
export function fillStorage(page: Page): Promise<void> {
  return page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
  });
}
