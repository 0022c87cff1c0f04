import { pointOf } from '../../platform/screen.ts';
import { distance } from '../../rules/geometry.ts';
import { DRAG_PX } from '../parts/curiosity.ts';

/** A finger that stays down longer than this was resting. */
const LONGEST_TAP_MS = 700;

interface Contact {
  down: PointerEvent;
  target: Element;
  isVoid: boolean;
  hasMoved: boolean;
}

/** As a browser does for a lone finger. */
function tap(target: Element): void {
  const control = target.closest<HTMLElement>('button, input, a[href]');
  if (!control || control.tabIndex < 0) return;
  control.focus({ preventScroll: true });
  control.dispatchEvent(new MouseEvent('click', { bubbles: true, cancelable: true, detail: 1 }));
}

/** Follows each finger and mouse button from down to click, ahead of all the page's own handlers. */
export class Pointers {
  private readonly contacts = new Map<number, Contact>();
  /** The browser's click comes after the pointer is up, and does not say which pointer it was. */
  private isClickVoid = false;

  constructor(private readonly ignores: (down: PointerEvent) => boolean) {
    const first = { capture: true };
    window.addEventListener('pointerdown', (event) => this.onDown(event), first);
    window.addEventListener('pointermove', (event) => this.onMove(event), first);
    window.addEventListener('pointerup', (event) => this.onUp(event), first);
    window.addEventListener(
      'pointercancel',
      (event) => event.isTrusted && this.contacts.delete(event.pointerId),
      first,
    );
    window.addEventListener('mousedown', (event) => this.onMouseDown(event), first);
    window.addEventListener('click', (event) => this.onClick(event), first);
  }

  /** No press that is under way will end in a click, and drags inside `menu` end at once. */
  cancel(menu?: Element): void {
    for (const [pointerId, contact] of this.contacts) {
      contact.isVoid = true;
      if (!menu?.contains(contact.target)) continue;
      contact.target.dispatchEvent(new PointerEvent('pointercancel', { pointerId, bubbles: true }));
    }
  }

  private onDown(down: PointerEvent): void {
    const { target, button, pointerId, isTrusted } = down;
    if (button !== 0 || !isTrusted || !(target instanceof Element)) return;
    const isVoid = this.ignores(down);
    this.contacts.set(pointerId, { down, target, isVoid, hasMoved: false });
    this.isClickVoid = isVoid;
    if (isVoid) down.stopPropagation();
  }

  private onMove(event: PointerEvent): void {
    const contact = this.contacts.get(event.pointerId);
    if (contact) contact.hasMoved ||= distance(pointOf(contact.down), pointOf(event)) > DRAG_PX;
  }

  /** Browsers make no click for a tap while another finger is on the glass, so it is made here. */
  private onUp(up: PointerEvent): void {
    const contact = this.contacts.get(up.pointerId);
    if (!contact) return;
    this.contacts.delete(up.pointerId);
    const { down, target, isVoid, hasMoved } = contact;
    this.isClickVoid = isVoid || !down.isPrimary;
    if (!down.isPrimary && !isVoid && !hasMoved && up.timeStamp - down.timeStamp < LONGEST_TAP_MS) tap(target);
  }

  /** It would move the focus, or a slider. */
  private onMouseDown(event: MouseEvent): void {
    if (this.isClickVoid && event.button === 0) event.preventDefault();
  }

  /** A click with no detail comes from a key or a screen reader. */
  private onClick(event: MouseEvent): void {
    if (!event.isTrusted || event.detail === 0 || !this.isClickVoid) return;
    this.isClickVoid = false;
    event.stopPropagation();
    event.preventDefault();
  }
}
