import type { Rect, Size } from '../rules/geometry.ts';

let upright: MediaQueryList | undefined;

/** A phone or a tablet in portrait. A narrow window on a desktop is not. */
export function isHeldUpright(): boolean {
  upright ??= matchMedia('(orientation: portrait) and (pointer: coarse)');
  return upright.matches;
}

/** Scripts cannot read a notch's size, so this is an unseen box as large as the insets at one corner. */
function insetProbe(across: 'left' | 'right', down: 'top' | 'bottom'): HTMLElement {
  const probe = document.body.appendChild(document.createElement('div'));
  probe.style.cssText = `position: fixed; visibility: hidden; width: var(--safe-${across}); height: var(--safe-${down})`;
  return probe;
}

/** Tells the stage's size and its safe area, in CSS pixels: now, and whenever either changes. */
export function watchStage(stage: HTMLElement, changed: (page: Size, safe: Rect) => void): void {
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
