import type { Page } from '@playwright/test';

/** Whatever is too small to press or to read, or lies off the page where it cannot be scrolled to. */
export function discomforts(page: Page): Promise<string[]> {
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
