import { useLayoutEffect, useRef } from 'preact/hooks';
import { pointOf } from '../../platform/screen.ts';
import type { Point } from '../../rules/geometry.ts';

interface FingerListener {
  down(at: Point): void;
  move?(at: Point): void;
  /** Called however the touch ends: lifted, cancelled by the system, or with the control taken away. */
  up(): void;
}

/**
 * Props for a control that follows one finger, wherever it slides. A second is ignored, unless it `takesOver`. One that
 * `adopts` also takes up a finger that came down on a menu, and is still there when the menu has gone.
 */
export function useFinger(listener: FingerListener, { takesOver = false, adopts = false } = {}) {
  const finger = useRef<number | null>(null);
  /** Those that came down here. One of them that was ignored is a palm, and is never adopted. */
  const landed = useRef(new Set<number>());
  const latest = useRef(listener);
  latest.current = listener;
  useLayoutEffect(() => () => latest.current.up(), []);

  function follow(event: PointerEvent): void {
    finger.current = event.pointerId;
    // A touch is captured by itself where it lands; a mouse, a pen or an adopted finger has to be.
    const isCaptured = event.pointerType === 'touch' && event.type === 'pointerdown';
    if (!isCaptured && event.target instanceof Element) event.target.setPointerCapture(event.pointerId);
    listener.down(pointOf(event));
  }

  function end({ pointerId }: PointerEvent): void {
    landed.current.delete(pointerId);
    if (pointerId !== finger.current) return;
    finger.current = null;
    listener.up();
  }

  return {
    onPointerDown(event: PointerEvent): void {
      landed.current.add(event.pointerId);
      // A primary finger is the only one down, so an older one's end was never told.
      if (finger.current !== null && !takesOver && !event.isPrimary) return;
      if (finger.current !== null) listener.up();
      follow(event);
    },
    onPointerMove(event: PointerEvent): void {
      const { pointerId, pointerType } = event;
      if (pointerId === finger.current) listener.move?.(pointOf(event));
      else if (adopts && finger.current === null && pointerType === 'touch' && !landed.current.has(pointerId))
        follow(event);
    },
    // Else iOS shows its magnifier under a tap and hold, and a lifted thumb clicks a menu that has opened beneath it.
    onTouchStart(event: TouchEvent): void {
      if (event.cancelable) event.preventDefault();
    },
    onPointerUp: end,
    onPointerCancel: end,
    onLostPointerCapture: end,
  };
}
