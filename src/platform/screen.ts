import type { Point, Rect, Size } from '../rules/geometry.ts';

let upright: MediaQueryList | undefined;

function uprightQuery(): MediaQueryList {
  upright ??= matchMedia('(orientation: portrait) and (pointer: coarse)');
  return upright;
}

/** A phone or a tablet in portrait, or a tablet's Split View. A narrow window on a desktop is not. */
export function isHeldUpright(): boolean {
  return uprightQuery().matches;
}

/** Calls back when `isHeldUpright` changes. */
export function onRotation(callback: () => void): void {
  uprightQuery().addEventListener('change', callback);
}

export function setTurned(turned: boolean): void {
  document.documentElement.toggleAttribute('data-turned', turned);
}

/** Whether the page is drawn a quarter turned clockwise, so that its top is at the window's right. */
function isTurned(): boolean {
  return document.documentElement.hasAttribute('data-turned');
}

/** In CSS pixels, as the player sees it. */
export function pageSize(): Size {
  return { w: document.body.clientWidth, h: document.body.clientHeight };
}

/** Where a pointer is on the page. An event's own coordinates are the window's, which differ when the page is turned. */
export function pointOf({ clientX, clientY }: { clientX: number; clientY: number }): Point {
  return isTurned() ? { x: clientY, y: pageSize().h - clientX } : { x: clientX, y: clientY };
}

/** Where an element is on the page. */
export function boxOf(element: Element): Rect {
  const { x, y, width, height, right } = element.getBoundingClientRect();
  return isTurned() ? { x: y, y: pageSize().h - right, w: height, h: width } : { x, y, w: width, h: height };
}

/** What lies at a point of the page, the topmost first. */
export function elementsAt({ x, y }: Point): Element[] {
  return isTurned() ? document.elementsFromPoint(pageSize().h - y, x) : document.elementsFromPoint(x, y);
}

/** Scripts cannot read a notch's size, so this is an unseen box as large as the insets at one corner. */
function insetProbe(across: 'left' | 'right', down: 'top' | 'bottom'): HTMLElement {
  const probe = document.body.appendChild(document.createElement('div'));
  probe.style.cssText = `position: fixed; visibility: hidden; width: var(--safe-${across}); height: var(--safe-${down})`;
  return probe;
}

/** Tells the stage's size and its safe area, in CSS pixels: now, and whenever either changes. */
export function watchPageSize(stage: HTMLElement, changed: (page: Size, safe: Rect) => void): void {
  const [near, far] = [insetProbe('left', 'top'), insetProbe('right', 'bottom')];
  function measure(): void {
    const page = { w: stage.clientWidth || 1, h: stage.clientHeight || 1 };
    const [x, y] = [near.offsetWidth, near.offsetHeight];
    changed(page, { x, y, w: page.w - x - far.offsetWidth, h: page.h - y - far.offsetHeight });
  }
  measure();
  const observer = new ResizeObserver(measure);
  for (const box of [stage, near, far]) observer.observe(box);
}
