import { middleOf, type Place } from '../../../entities/index.ts';
import { distance, type Point } from '../../../rules/geometry.ts';
import type { Halo } from '../../../systems/queries/index.ts';
import { GOLD } from '../../paint/colours.ts';
import type { Picture } from '../../paint/picture.ts';
import { line } from '../../paint/shapes.ts';
import { around, pieceBetween } from '../lines.ts';
import { flying, heroShownAt, type ViewOf } from '../view.ts';

/** The sizes at which these are drawn. */
const ART = { rosaryRadius: 64, beadRadius: 6, trailPx: 70 };
/** A bead's trail is straight, so it is bent inward a little to lie along the orbit. */
const TRAIL_BEND = 0.3;

/** The beads come ring by ring, from the inside out. */
function ringsOf(beads: readonly Point[], centre: Point): Point[][] {
  const [first] = beads;
  if (!first) return [];
  const isInnermost = (bead: Point): boolean => Math.abs(distance(bead, centre) - distance(first, centre)) < 2;
  const outer = beads.filter((bead) => !isInnermost(bead));
  return [beads.filter(isInnermost), ...ringsOf(outer, centre)];
}

function paintOrbit(picture: Picture, halo: Halo, { avatar }: Place): void {
  const { pen, game } = picture;
  const middle = middleOf(avatar.body, game.content.rules.movement.bodyPx);
  const centre = heroShownAt(picture);
  const scale = Math.max(1, (0.8 * (halo.circles[0]?.radius ?? 0)) / ART.beadRadius);
  for (const [ring, beads] of ringsOf(halo.circles, middle).entries()) {
    const way = ring % 2 === 0 ? 1 : -1;
    for (const [index, { turn, length }] of beads.map((bead) => pieceBetween(middle, bead)).entries()) {
      const at = around(centre, length, turn);
      if (index === 0 && halo.awakened) {
        pen.draw({ name: 'fx/rosary', ...centre, turn, scale: length / ART.rosaryRadius, alpha: 0.55 });
      }
      const heading = turn + way * (Math.PI / 2 - TRAIL_BEND);
      pen.draw({ name: 'fx/trail', ...at, turn: heading, scaleX: Math.min(1, length / ART.trailPx), alpha: 0.7 });
      pen.draw(
        halo.awakened ? { name: 'fx/lotus_bead', ...at, turn, scale: 0.85 * scale } : { name: 'fx/bead', ...at, scale },
      );
    }
  }
}

/** Stars, joined as on a sky chart. */
function paintStars(picture: Picture, { circles }: Halo, { avatar }: Place): void {
  const { pen, game, now } = picture;
  const middle = middleOf(avatar.body, game.content.rules.movement.bodyPx);
  const centre = heroShownAt(picture);
  let last: Point | undefined;
  for (const { x, y } of circles) {
    const at = { x: x + centre.x - middle.x, y: y + centre.y - middle.y };
    if (last) pen.draw({ ...line(last, at, 1.2, GOLD), alpha: 0.5 });
    pen.draw({ name: 'fx/falling_stars', ...at, turn: now / 400 });
    last = at;
  }
}

export const orbitView: ViewOf<'orbit'> = {
  halo: { air: paintOrbit },
  things: { dart: { air: flying('fx/falling_stars_comet') } },
  variants: { flingDamage: { halo: { air: paintStars } } },
};
