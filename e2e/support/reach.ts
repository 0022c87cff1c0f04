import type { Page } from '@playwright/test';

/**
 * The controls of the top menu, and of any notice over it, that no path of arrows leads to, and the boxes that Page Down
 * does not scroll to their end. A pad takes the same paths. There are too many to press for real, so the keys are made up.
 */
export function outOfReach(page: Page): Promise<string[]> {
  return page.evaluate(async () => {
    const ENOUGH_PAGES = 400;
    const menu = [...document.querySelectorAll('.dialog, .title, .replay')].findLast(
      (each) => !each.closest('[inert]'),
    );
    // An arrow pressed there is taken for the new key.
    if (menu?.querySelector('.rebinding')) return [];
    const roots = menu ? [menu, ...document.querySelectorAll('[data-over-menus]')] : [];
    const within = (selector: string) => roots.flatMap((root) => [...root.querySelectorAll<HTMLElement>(selector)]);
    async function press(code: string): Promise<void> {
      (document.activeElement ?? document).dispatchEvent(new KeyboardEvent('keydown', { code, bubbles: true }));
      await Promise.resolve();
    }

    const scrollers = within('*').filter((box) => getComputedStyle(box).overflowY === 'auto');
    const unread = () => scrollers.filter((box) => box.scrollHeight - box.clientHeight - box.scrollTop > 2);
    for (let pages = 0; pages < ENOUGH_PAGES && unread().length > 0; pages++) await press('PageDown');
    const unscrolled = unread().map((box) => `not scrolled: ${box.className}`);

    const controls = within('button:enabled, input:enabled, a[href], [data-stop]');
    const reached = new Set(controls.filter((each) => each === document.activeElement));
    if (menu && controls.length > 0 && reached.size === 0) return ['Nothing has the focus'];
    for (const from of reached) {
      // Left and right work a slider.
      for (const way of from.matches('[type=range]') ? ['Up', 'Down'] : ['Up', 'Down', 'Left', 'Right']) {
        // Twice, since a list of wares sends a focus that comes from outside to its chosen row.
        from.focus();
        from.focus();
        await press(`Arrow${way}`);
        if (document.activeElement instanceof HTMLElement) reached.add(document.activeElement);
      }
    }
    const missed = controls.filter((each) => each.isConnected && each.checkVisibility() && !reached.has(each));
    return [...unscrolled, ...missed.map((each) => `not reached: ${each.ariaLabel ?? each.textContent}`)];
  });
}
