import type { Game } from '../../app/game.ts';
import type { Actor } from '../../entities/index.ts';
import { centreOf } from '../../rules/geometry.ts';
import { spreadApart } from './spread.ts';

/** In logical pixels: a health bar and the shield at its end. */
const COLUMN_PX = 112;

/** As a style: where a plate stands on the page, and the size and offset of the figure beneath it. */
export type Stand = Record<'left' | '--feet' | '--figure-w' | '--figure-h' | '--figure-x', string>;

/** Plates that would overlap give way to each other. One that has not been drawn yet has no stand. */
export function standsOf({ actorBoxes, viewport }: Game, actors: readonly Actor[]): { actor: Actor; stand: Stand }[] {
  const css = (logical: number): string => `${Math.round(logical * viewport.scale)}px`;
  const drawn = actors.flatMap((actor) => {
    const box = actorBoxes.get(actor);
    return box ? { actor, box, middle: centreOf(box).x } : [];
  });
  const middles = drawn.map(({ middle }) => middle);
  const xs = spreadApart(middles, COLUMN_PX);
  return drawn.map(({ actor, box, middle }, index) => {
    const x = xs[index] ?? middle;
    const figure = { '--figure-w': css(box.w), '--figure-h': css(box.h), '--figure-x': css(middle - x) };
    return { actor, stand: { left: css(x), '--feet': css(box.y + box.h), ...figure } };
  });
}
