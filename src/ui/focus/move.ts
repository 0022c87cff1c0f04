import { boxOf } from '../../platform/screen.ts';
import type { Point, Rect } from '../../rules/geometry.ts';
import { nearestToward } from './nearest.ts';

function controlsIn(root: HTMLElement): HTMLElement[] {
  return [...root.querySelectorAll<HTMLElement>('button:enabled, input:enabled, a[href], [data-stop]')];
}

/** A notice lies over every menu, and is worked as a part of whichever is open. */
export function withNotices(root: HTMLElement): HTMLElement[] {
  return [root, ...document.querySelectorAll<HTMLElement>('[data-over-menus]')];
}

function reachableFrom(root: HTMLElement): HTMLElement[] {
  return withNotices(root).flatMap(controlsIn);
}

function placed(control: HTMLElement): Rect & { control: HTMLElement } {
  return { ...boxOf(control), control };
}

/** As a key would: a browser that last saw a mouse does not know that a pad is moving it. */
export function focusOn(control: HTMLElement | undefined): void {
  const options = { preventScroll: false, focusVisible: true };
  control?.focus(options);
}

/** Whether keys or a pad brought the focus to it, and not a press on it. */
export function hasKeyFocus(target: EventTarget | null): boolean {
  return target instanceof Element && target.matches(':focus-visible, [data-device="pad"] :focus');
}

export function focusedIn(root: HTMLElement): HTMLElement | undefined {
  return reachableFrom(root).find((control) => control === document.activeElement);
}

/** A menu starts on its control marked `data-first`, or else on its first. */
function firstOf(controls: HTMLElement[]): HTMLElement | undefined {
  return controls.find((control) => control.dataset.first === 'true') ?? controls[0];
}

export function focusFirst(root: HTMLElement): void {
  firstOf(controlsIn(root))?.focus({ preventScroll: true });
}

/** From a list marked `data-rows`, left and right lead along the row and then out, never to another of its rows. */
function isInOtherRow(from: HTMLElement, control: HTMLElement): boolean {
  if (!from.closest('[data-rows]')?.contains(control)) return false;
  const [here, there] = [boxOf(from), boxOf(control)];
  return Math.abs(there.y - here.y) > here.h / 2;
}

/** Returns whether it moved. A row of tabs or a scrolling list is gone through to its end before it is left. */
export function focusToward(root: HTMLElement, heading: Point): boolean {
  const from = focusedIn(root);
  if (!from) {
    focusFirst(root);
    return true;
  }
  const isOnWay = (control: HTMLElement) => heading.y !== 0 || !isInOtherRow(from, control);
  const nearestOf = (controls: HTMLElement[]) =>
    nearestToward(placed(from), heading, controls.filter(isOnWay).map(placed))?.control;
  const list = from.closest<HTMLElement>(heading.y === 0 ? '[role=tablist]' : '.scroll');
  const [menu = [], ...notices] = withNotices(root).map(controlsIn);
  // A notice covers some of the menu, so places cannot decide between them: it counts as a row above the top one.
  const isInMenu = menu.includes(from);
  const beyond = isInMenu ? heading.y < 0 && notices.flat().at(-1) : heading.y > 0 && firstOf(menu);
  const next =
    nearestOf(list ? controlsIn(list) : []) ?? nearestOf(isInMenu ? menu : notices.flat()) ?? (beyond || undefined);
  focusOn(next);
  return next !== undefined;
}

/** Tab goes round inside the menu. */
export function focusNext(root: HTMLElement, step: 1 | -1): void {
  const controls = reachableFrom(root);
  const from = focusedIn(root);
  if (from) focusOn(controls.at((controls.indexOf(from) + step) % controls.length));
  else focusFirst(root);
}
