import type { Page } from '@playwright/test';

/** Whatever is too small to press or to read, or lies off the page's safe area where it cannot be scrolled to. */
export function discomforts(page: Page): Promise<string[]> {
  return page.evaluate(() => {
    const root = getComputedStyle(document.documentElement);
    const inset = (side: string): number => Number.parseFloat(root.getPropertyValue(`--safe-${side}`));
    return [...document.querySelectorAll<HTMLElement>(':is(main, .failure, .tooltip) *')].flatMap((element) => {
      if (!element.checkVisibility({ visibilityProperty: true })) return [];
      // Text for screen readers alone is never seen.
      if (element.closest('.spoken')) return [];
      const isControl = element.matches('button, input, select, textarea, a[href]');
      const hasText = [...element.childNodes].some((node) => node instanceof Text && node.data.trim() !== '');
      // A thumb's button answers out to the rim on purpose; it is its ring that must be seen.
      const { left, top, right, bottom } = (
        element.querySelector(':scope > .touch-ring') ?? element
      ).getBoundingClientRect();
      const isOnPage =
        left >= inset('left') &&
        top >= inset('top') &&
        right <= innerWidth - inset('right') &&
        bottom <= innerHeight - inset('bottom');
      const faults = {
        'small target': isControl && Math.min(element.offsetWidth, element.offsetHeight) < 44,
        'small text': hasText && Number.parseFloat(getComputedStyle(element).fontSize) < 12,
        'off the page': (isControl || hasText) && !isOnPage && !element.closest('.scroll, .problems'),
      };
      return Object.entries(faults).flatMap(([fault, found]) =>
        found ? `${fault}: ${element.ariaLabel ?? element.textContent}` : [],
      );
    });
  });
}
