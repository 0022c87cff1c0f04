import type { Page } from '@playwright/test';

/** Text on the top menu that is cut short, runs out of its button, card or panel, or lies over other text. */
export function spills(page: Page): Promise<string[]> {
  return page.evaluate(() => {
    const SLACK_PX = 2;
    /** A line's box is taller than its letters. */
    const INK_SHARE = 0.6;
    const top = [...document.querySelectorAll('.dialog, .replay, .failure')].findLast(
      (each) => !each.closest('[inert]'),
    );
    const isScroller = (box: Element) => getComputedStyle(box).overflowY === 'auto';
    // The body is the page: it is fixed, so the root around it has no height.
    const ancestors = (of: Element | null): Element[] =>
      of && of !== document.documentElement ? [of, ...ancestors(of.parentElement)] : [];

    function inkOf(text: Node): DOMRect[] {
      const range = new Range();
      range.selectNodeContents(text);
      return [...range.getClientRects()].map(
        ({ x, y, width, height }) => new DOMRect(x, y + (height * (1 - INK_SHARE)) / 2, width, height * INK_SHARE),
      );
    }
    const isWide = (ink: DOMRect, box: DOMRect) => ink.left < box.left - SLACK_PX || ink.right > box.right + SLACK_PX;
    const isTall = (ink: DOMRect, box: DOMRect) => ink.top < box.top - SLACK_PX || ink.bottom > box.bottom + SLACK_PX;
    const meet = (a: DOMRect, b: DOMRect) =>
      Math.min(a.right, b.right) - Math.max(a.left, b.left) > SLACK_PX &&
      Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > SLACK_PX;

    const lines = [...(top ?? document).querySelectorAll(':is(main, .failure) *')]
      .filter((each) => each.checkVisibility({ visibilityProperty: true, opacityProperty: true }))
      .filter((each) => !each.closest('.spoken'))
      .flatMap((element) =>
        [...element.childNodes]
          .filter((node) => node instanceof Text && node.data.trim() !== '')
          .flatMap((node) => inkOf(node).map((ink) => ({ element, ink, text: node.textContent }))),
      );
    type Line = (typeof lines)[number];

    /** A card's cost and a button's key sit on the rim on purpose. */
    const isCornerMark = (mark: Element) =>
      mark.matches('.card-cost, kbd') && getComputedStyle(mark).position === 'absolute';

    /** What scrolls may be as tall as it likes. */
    function boxLeftBy({ element, ink }: Line): Element | undefined {
      const boxes = ancestors(element);
      const scroller = boxes.findIndex(isScroller);
      return boxes.find((box, depth) => {
        const isBound =
          box.matches('.button, .panel, [role=tab], .card') || getComputedStyle(box).overflowX !== 'visible';
        if (!isBound || (box.matches('.card, .button') && isCornerMark(element))) return false;
        const rect = box.getBoundingClientRect();
        return isWide(ink, rect) || (isTall(ink, rect) && (scroller < 0 || depth < scroller));
      });
    }

    // The cards of a hand lie over one another, and a bubble over what is near.
    const shown = lines.filter(
      ({ element, ink }) =>
        !element.closest('.hand, .potion-caption, [role=alert]') &&
        ancestors(element).every((box) => !isScroller(box) || !isTall(ink, box.getBoundingClientRect())),
    );
    return [
      ...lines.flatMap((line) => {
        const box = boxLeftBy(line);
        return box ? `out of ${box.className || box.tagName}: ${line.text}` : [];
      }),
      ...shown.flatMap((line, index) =>
        shown
          .slice(index + 1)
          .flatMap(({ ink, text }) => (meet(line.ink, ink) ? `overlap: ${line.text} / ${text}` : [])),
      ),
    ];
  });
}
