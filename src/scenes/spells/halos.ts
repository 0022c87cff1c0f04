import type { Place } from '../../entities/index.ts';
import { distance, type Point } from '../../rules/geometry.ts';
import { type Halo, halosOf } from '../../systems/queries/index.ts';
import { progress, wave } from '../paint/easing.ts';
import type { Picture } from '../paint/picture.ts';
import { span } from '../scenery/grid.ts';
import { around, pieceBetween } from './lines.ts';
import { heroShownAt } from './sight.ts';

/** The sizes at which these are drawn. */
const ART = { saltRadius: 128, rosaryRadius: 64, beadPx: 12, trailPx: 70 };
const CRYSTALS = { count: 12, turnPerMs: 0.0003, handoverPx: 48 };
/** A bead's trail is straight, so it is bent inward a little to lie along the orbit. */
const TRAIL_BEND = 0.3;

/** Each aura at its true radius. While it stands on its own holy ground, that is all that shows. */
export function paintAuras(picture: Picture, { conjured, avatar }: Place): void {
  const { game, now } = picture;
  const centre = heroShownAt(picture);
  for (const halo of halosOf(game)) {
    if (halo.kind !== 'aura') continue;
    const ground = conjured.find(({ card, form }) => card === halo.card && form.kind === 'circle');
    const pen = picture.pen.faded(ground ? progress(distance(ground, avatar.body), CRYSTALS.handoverPx) : 1);
    const spin = now * CRYSTALS.turnPerMs;
    pen.draw({ name: 'fx/salt_ring', ...centre, turn: spin, scale: halo.radius / ART.saltRadius });
    for (const crystal of span(0, CRYSTALS.count)) {
      const turn = spin + (2 * Math.PI * crystal) / CRYSTALS.count;
      const scale = (halo.awakened ? 0.45 : 0.85) * (1 + 0.2 * wave(now + 370 * crystal, 1100));
      const name = halo.awakened ? 'fx/lotus' : 'fx/salt_crystal';
      pen.draw({ name, ...around(centre, halo.radius, turn), turn: turn + Math.PI / 2, scale });
    }
  }
}

/** The beads come ring by ring, from the inside out. */
function ringsOf(beads: readonly Point[], centre: Point): Point[][] {
  const [first] = beads;
  if (!first) return [];
  const isInnermost = (bead: Point): boolean => Math.abs(distance(bead, centre) - distance(first, centre)) < 2;
  const outer = beads.filter((bead) => !isInnermost(bead));
  return [beads.filter(isInnermost), ...ringsOf(outer, centre)];
}

function paintOrbit(picture: Picture, halo: Extract<Halo, { kind: 'orbit' }>, middle: Point): void {
  const { pen } = picture;
  const centre = heroShownAt(picture);
  const scale = Math.max(1, (0.8 * halo.size) / ART.beadPx);
  for (const [ring, beads] of ringsOf(halo.beads, middle).entries()) {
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

export function paintOrbits(picture: Picture, { avatar: { body } }: Place): void {
  const { game } = picture;
  const middle = { x: body.x, y: body.y - game.content.rules.movement.bodyPx.h / 2 };
  for (const halo of halosOf(game)) if (halo.kind === 'orbit') paintOrbit(picture, halo, middle);
}
