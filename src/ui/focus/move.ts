import type { Point, Rect } from '../../rules/geometry.ts';
import { nearestToward } from './nearest.ts';

function controlsIn(root: HTMLElement): HTMLElement[] {
  return [...root.querySelectorAll<HTMLElement>('button:enabled, input:enabled, a[href], [data-stop]')];
}

function placed(control: HTMLElement): Rect & { control: HTMLElement } {
  const { x, y, width, height } = control.getBoundingClientRect();
  return { x, y, w: width, h: height, control };
}

export function focusedIn(root: HTMLElement): HTMLElement | undefined {
  return controlsIn(root).find((control) => control === document.activeElement);
}

/** A menu starts on its control marked `data-first`, or else on its first. */
export function focusFirst(root: HTMLElement): void {
  const controls = controlsIn(root);
  (controls.find((control) => control.dataset.first === 'true') ?? controls[0])?.focus({ preventScroll: true });
}

export function focusToward(root: HTMLElement, heading: Point): void {
  const from = focusedIn(root);
  if (from) nearestToward(placed(from), heading, controlsIn(root).map(placed))?.control.focus();
  else focusFirst(root);
}

/** Tab goes round inside the menu. */
export function focusNext(root: HTMLElement, step: 1 | -1): void {
  const controls = controlsIn(root);
  const from = focusedIn(root);
  if (from) controls.at((controls.indexOf(from) + step) % controls.length)?.focus();
  else focusFirst(root);
}
