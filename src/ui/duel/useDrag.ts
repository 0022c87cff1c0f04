import { useRef, useState } from 'preact/hooks';
import { pointOf } from '../../platform/screen.ts';
import { distance, type Point } from '../../rules/geometry.ts';
import { DRAG_PX } from '../parts/curiosity.ts';

export interface Drag {
  from: Point;
  to: Point;
}

interface DragListener {
  move(at: Point): void;
  /** With null if the drag was cancelled. */
  drop(at: Point | null): void;
  click(): void;
}

/** Tells a drag from a click. `handlers` go on the element; `drag` is there while one lasts. */
export function useDrag(listener: DragListener) {
  const press = useRef<{ pointerId: number; from: Point } | null>(null);
  const dragged = useRef(false);
  const [drag, setDrag] = useState<Drag | null>(null);

  function end({ pointerId }: PointerEvent, at: Point | null): void {
    if (pointerId !== press.current?.pointerId) return;
    press.current = null;
    setDrag(null);
    if (dragged.current) listener.drop(at);
  }

  const handlers = {
    onPointerDown(event: PointerEvent): void {
      const { pointerId, button, currentTarget } = event;
      if (button !== 0 || !(currentTarget instanceof Element)) return;
      currentTarget.setPointerCapture(pointerId);
      press.current = { pointerId, from: pointOf(event) };
      dragged.current = false;
    },
    onPointerMove(event: PointerEvent): void {
      if (event.pointerId !== press.current?.pointerId) return;
      const to = pointOf(event);
      dragged.current ||= distance(press.current.from, to) > DRAG_PX;
      if (!dragged.current) return;
      setDrag({ from: press.current.from, to });
      listener.move(to);
    },
    onPointerUp: (event: PointerEvent): void => end(event, pointOf(event)),
    onPointerCancel: (event: PointerEvent): void => end(event, null),
    onLostPointerCapture: (event: PointerEvent): void => end(event, null),
    onClick({ detail }: MouseEvent): void {
      // A mouse ends a drag with a click; a click with no detail comes from a key.
      if (!dragged.current || detail === 0) listener.click();
    },
  };

  /** The rest of the press then does nothing. */
  function abandon(): void {
    press.current = null;
    setDrag(null);
  }
  return { drag, handlers, abandon };
}
