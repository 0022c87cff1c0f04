import { createPortal } from 'preact';
import { distance, type Point } from '../../rules/geometry.ts';
import type { Drag } from './useDrag.ts';

const DOT_SPACING_PX = 18;

/** A dotted curve that rises from a dragged card and bends toward the pointer. */
export function AimArrow({ from, to }: Drag) {
  const bend = { x: from.x, y: to.y };
  const along = (share: number): Point => {
    const mix = (a: number, b: number, c: number): number =>
      (1 - share) ** 2 * a + 2 * share * (1 - share) * b + share ** 2 * c;
    return { x: mix(from.x, bend.x, to.x), y: mix(from.y, bend.y, to.y) };
  };
  const count = Math.ceil(distance(from, to) / DOT_SPACING_PX);
  const behind = along(0.85);
  const degrees = (Math.atan2(to.y - behind.y, to.x - behind.x) * 180) / Math.PI;
  return createPortal(
    <svg class="aim" aria-hidden="true">
      {Array.from({ length: count }, (_, index) => {
        const { x, y } = along(index / count);
        return <circle key={index} cx={x} cy={y} r={2.5 + (2.5 * index) / count} />;
      })}
      <path d="M14 0 L-9 -12 L-4 0 L-9 12 Z" transform={`translate(${to.x} ${to.y}) rotate(${degrees})`} />
    </svg>,
    document.body,
  );
}
