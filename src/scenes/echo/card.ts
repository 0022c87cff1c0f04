import type { Point } from '../../rules/geometry.ts';
import type { Pen, Stamp } from '../paint/pen.ts';

/** With its frame. */
export const ECHO_CARD_PX = { w: 46, h: 41 };

/** A card's miniature in a celadon frame. */
export function paintEchoCard(
  pen: Pen,
  card: string,
  { x, y }: Point,
  { scale, turn, tint }: Pick<Stamp, 'scale' | 'turn' | 'tint'>,
): void {
  pen.draw({ name: `miniatures/${card}`, x, y, scale, turn, tint });
  pen.draw({ name: 'fx/echo_card', x, y, scale, turn, tint });
}
