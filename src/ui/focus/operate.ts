import { BUMPERS, HEADINGS, isConfirm, SCROLLS } from '../../platform/input/index.ts';
import type { Point } from '../../rules/geometry.ts';
import { focusedIn, focusFirst, focusNext, focusOn, focusToward, withNotices } from './move.ts';

/** Of the scrolling box's height. */
const SCROLL_SHARE = 0.3;

function canScroll(box: Element, way: number): boolean {
  const room = way < 0 ? box.scrollTop : box.scrollHeight - box.clientHeight - box.scrollTop;
  return room > 1 && getComputedStyle(box).overflowY === 'auto';
}

/** Each box in turn, to its end. Text comes before a list of buttons, since moving the focus scrolls that anyway. */
function scroll(root: HTMLElement, way: number): void {
  const boxes = withNotices(root)
    .flatMap((part) => [...part.querySelectorAll('*')])
    .filter((box) => canScroll(box, way));
  const box = boxes.findLast((each) => !each.querySelector('button')) ?? boxes.at(-1);
  box?.scrollBy({ top: way * SCROLL_SHARE * box.clientHeight });
}

function turnTab(root: HTMLElement, step: number): void {
  const tabs = [...root.querySelectorAll<HTMLElement>('[role=tab]')];
  const next = tabs.at((tabs.findIndex((tab) => tab.ariaSelected === 'true') + step) % tabs.length);
  focusOn(next);
  next?.click();
}

function slide(slider: HTMLInputElement, steps: number): void {
  const before = slider.value;
  slider.stepUp(steps);
  if (slider.value === before) return;
  for (const type of ['input', 'change']) slider.dispatchEvent(new Event(type, { bubbles: true }));
}

function head(root: HTMLElement, heading: Point): void {
  const focused = focusedIn(root);
  const slider = focused instanceof HTMLInputElement && focused.type === 'range' ? focused : null;
  if (slider && heading.x !== 0) slide(slider, heading.x);
  else if (focusToward(root, heading) || heading.y === 0) return;
  // It keeps left and right, so with nothing above it there would be no way off it.
  else if (slider && heading.y < 0) focusNext(root, -1);
  else scroll(root, heading.y);
}

/** What had the focus may have gone, as a notice does when it is dismissed. */
function confirm(root: HTMLElement): void {
  const focused = focusedIn(root);
  if (focused) focused.click();
  else if (document.activeElement === document.body) focusFirst(root);
}

/** What a key or a pad's button does in any menu. Returns whether it means anything there. */
export function operate(root: HTMLElement, code: string, shift: boolean): boolean {
  const [heading, scrolled, bumped] = [HEADINGS[code], SCROLLS[code], BUMPERS[code]];
  if (heading) head(root, heading);
  else if (scrolled) scroll(root, scrolled);
  else if (bumped) turnTab(root, bumped);
  else if (code === 'Tab') focusNext(root, shift ? -1 : 1);
  else if (isConfirm(code)) confirm(root);
  else return false;
  return true;
}
