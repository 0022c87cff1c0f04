import { type Glass, placeControls, type TouchLayout } from '../../app/settings/touchLayout.ts';
import type { Point, Rect } from '../../rules/geometry.ts';
import { useUi, useWatch } from '../context.ts';

/** The player's layout, and where it puts the controls on this screen. */
export function useTouchLayout() {
  const { settings } = useUi();
  const { layout, glass } = useWatch<{ layout: TouchLayout; glass: Glass }>(({ viewport }) => ({
    layout: settings.values.touch,
    glass: viewport.glass,
  }));
  const change = (part: Partial<TouchLayout>): void =>
    settings.change({ touch: { ...settings.values.touch, ...part } });
  return { layout, glass, placed: placeControls(layout, glass), change };
}

/** The style that puts an element at a place on the page, inside a parent whose corner is at `origin`. */
export function styleAt({ x, y, w, h }: Rect, origin: Point = { x: 0, y: 0 }) {
  return { left: `${x - origin.x}px`, top: `${y - origin.y}px`, width: `${w}px`, height: `${h}px` };
}
