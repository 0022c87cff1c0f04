import { isShortcut, isTyping } from '../../platform/input/index.ts';
import type { Point } from '../../rules/geometry.ts';
import type { Guard } from './guard.ts';
import { focusedIn, focusNext, focusToward } from './move.ts';

/** A menu or table that takes the keys while it is the topmost. */
export interface Layer {
  root: HTMLElement;
  guard: Guard | null;
  /** Its own keys, which come before the usual ones. Returns whether it used this one. */
  onKey(code: string): boolean;
}

export const HEADINGS: Record<string, Point> = {
  ArrowLeft: { x: -1, y: 0 },
  KeyA: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  KeyD: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  KeyW: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
  KeyS: { x: 0, y: 1 },
};

export function isConfirm(code: string): boolean {
  return code === 'Enter' || code === 'NumpadEnter' || code === 'Space';
}

/** The place in a list, from 0, that a number key names. */
export function indexOfKey(code: string): number | null {
  const digit = /^(?:Digit|Numpad)([1-9])$/.exec(code)?.[1];
  return digit ? Number(digit) - 1 : null;
}

/** Text fields and sliders keep the keys that they need. */
function belongsToField(event: KeyboardEvent): boolean {
  if (['Escape', 'Tab', 'ArrowUp', 'ArrowDown'].includes(event.code)) return false;
  return isTyping(event) || (event.target instanceof HTMLInputElement && event.code.startsWith('Arrow'));
}

/** The stack of open menus. Arrows, Tab, Enter and Esc go to the top one; those beneath are inert. */
export class FocusManager {
  private readonly layers: Layer[] = [];
  private ignoringTouch = false;

  /** `onEscape` gets an Esc that no menu wants. */
  constructor(private readonly onEscape: () => void) {
    window.addEventListener('keydown', (event) => this.onKeyDown(event));
    window.addEventListener('keyup', (event) => {
      // A browser presses the focused button when Space comes up, even if it went down as a jump.
      if (event.code === 'Space' && !isTyping(event)) event.preventDefault();
    });
    window.addEventListener('pointerdown', (event) => this.onPointerDown(event), { capture: true });
    window.addEventListener('click', (event) => this.onClick(event), { capture: true });
  }

  /** Returns the way to close it, which gives the focus back. */
  open(layer: Layer): () => void {
    const before = document.activeElement;
    this.layers.push(layer);
    this.markInert();
    return () => {
      this.layers.splice(this.layers.indexOf(layer), 1);
      this.markInert();
      if (before instanceof HTMLElement && this.top?.root.contains(before)) before.focus({ preventScroll: true });
    };
  }

  private get top(): Layer | undefined {
    return this.layers.at(-1);
  }

  private markInert(): void {
    for (const layer of this.layers) layer.root.inert = layer !== this.top;
  }

  private isGuarded(): boolean {
    return this.top?.guard?.blocks(performance.now()) ?? false;
  }

  private onPointerDown(event: PointerEvent): void {
    this.ignoringTouch = event.pointerType === 'touch' && this.isGuarded();
    if (this.ignoringTouch) event.stopPropagation();
  }

  private onClick(event: MouseEvent): void {
    if (this.ignoringTouch && event.detail > 0) event.stopPropagation();
  }

  private onKeyDown(event: KeyboardEvent): void {
    if (isShortcut(event) || belongsToField(event)) return;
    if (this.top && this.press(this.top, event)) event.preventDefault();
    else if (event.code === 'Escape' && !event.repeat) this.onEscape();
  }

  /** A held key does nothing more: it may have been down since before the menu opened. */
  private press({ root, onKey }: Layer, { code, repeat, shiftKey }: KeyboardEvent): boolean {
    const heading = HEADINGS[code];
    if (repeat) return heading !== undefined || isConfirm(code) || code === 'Tab';
    if ((code === 'Space' && this.isGuarded()) || onKey(code)) return true;
    if (heading) focusToward(root, heading);
    else if (code === 'Tab') focusNext(root, shiftKey ? -1 : 1);
    else if (isConfirm(code)) focusedIn(root)?.click();
    else return false;
    return true;
  }
}
