import type { Conjured, EventOf } from '../../entities/index.ts';
import type { Point } from '../../rules/geometry.ts';
import type { Picture } from '../paint/picture.ts';

/** A conjured thing as it is in this frame. */
export interface Sight {
  thing: Conjured;
  at: Point;
  ageMs: number;
  /** Endless for a companion. */
  leftMs: number;
  /** When its active last fired. */
  fired?: EventOf<'activeFired'>;
}

export type Look = (picture: Picture, sight: Sight) => void;

export function sinceFired({ now }: Picture, { fired }: Sight): number {
  return now - (fired?.t ?? Number.NEGATIVE_INFINITY);
}

/** The hero's middle, where it is drawn. */
export function heroShownAt({ game }: Pick<Picture, 'game'>): Point {
  const body = game.world.place?.avatar.body;
  const { x, y } = body ? game.drawnAt(body) : { x: 0, y: 0 };
  return { x, y: y - game.content.rules.movement.bodyPx.h / 2 };
}
