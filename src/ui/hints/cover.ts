import type { Game } from '../../app/game.ts';
import { boxAround, overlaps, type Rect } from '../../rules/geometry.ts';

/** Whether the hero, an attacking monster or a missile is under this box, which is in CSS pixels. */
export function coversFight(
  { world: { place }, viewport, content }: Pick<Game, 'world' | 'viewport' | 'content'>,
  box: Rect,
): boolean {
  if (!place) return false;
  const { scale, zoom } = viewport;
  const standing = [
    { body: place.avatar.body, size: content.rules.movement.bodyPx },
    ...place.monsters.filter(({ attack }) => attack),
  ].map(({ body: { x, y }, size }) => ({ x, y: y - size.h / 2, size }));
  return [...standing, ...place.hazards].some((thing) => {
    const { x, y } = viewport.toScreen(thing);
    const size = { w: thing.size.w * zoom * scale, h: thing.size.h * zoom * scale };
    return overlaps(box, boxAround({ x: x * scale, y: y * scale }, size));
  });
}
