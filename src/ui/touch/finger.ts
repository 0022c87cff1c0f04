import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Point } from '../../rules/geometry.ts';

interface FingerListener {
  down(at: Point): void;
  move?(at: Point): void;
  /** Called however the touch ends: lifted, cancelled by the system, or with the control taken away. */
  up(): void;
}

/** Props for a control that follows one finger, wherever it slides. A newer finger takes over from an older. */
export function useFinger(listener: FingerListener) {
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
      if (finger.current !== null) listener.up();
      finger.current = event.pointerId;
      // A touch is captured by itself; a mouse or a pen has to be.
      if (event.pointerType !== 'touch' && event.target instanceof Element)
        event.target.setPointerCapture(event.pointerId);
      listener.down({ x: event.x, y: event.y });
    },
    onPointerMove({ pointerId, x, y }: PointerEvent): void {
      if (pointerId === finger.current) listener.move?.({ x, y });
    },
    onPointerUp: end,
    onPointerCancel: end,
    onLostPointerCapture: end,
  };
}
