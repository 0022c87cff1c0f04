import { useLayoutEffect, useRef } from 'preact/hooks';
import { pointOf } from '../../platform/screen.ts';
import type { Point } from '../../rules/geometry.ts';

interface FingerListener {
  down(at: Point): void;
  move?(at: Point): void;
  /** Called however the touch ends: lifted, cancelled by the system, or with the control taken away. */
  up(): void;
}

/** Props for a control that follows one finger, wherever it slides. A second is ignored, unless it `takesOver`. */
export function useFinger(listener: FingerListener, { takesOver = false } = {}) {
  const finger = useRef<number | null>(null);
  const latest = useRef(listener);
  latest.current = listener;
  useLayoutEffect(() => () => latest.current.up(), []);

  function end({ pointerId }: PointerEvent): void {
    if (pointerId !== finger.current) return;
    finger.current = null;
    listener.up();
  }

  return {
    onPointerDown(event: PointerEvent): void {
      // A primary finger is the only one down, so an older one's end was never told.
      if (finger.current !== null && !takesOver && !event.isPrimary) return;
      if (finger.current !== null) listener.up();
      finger.current = event.pointerId;
      // A touch is captured by itself; a mouse or a pen has to be.
      if (event.pointerType !== 'touch' && event.target instanceof Element)
        event.target.setPointerCapture(event.pointerId);
      listener.down(pointOf(event));
    },
    onPointerMove(event: PointerEvent): void {
      if (event.pointerId === finger.current) listener.move?.(pointOf(event));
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
