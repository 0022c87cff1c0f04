import type { Place } from '../../entities/index.ts';
import { distance, type Point } from '../../rules/geometry.ts';
import { TICK_MS } from '../../rules/units.ts';
import { halosOf } from '../../systems/queries.ts';
import { GOLD, LANTERN_LIGHT } from '../paint/colours.ts';
import { progress, wave } from '../paint/easing.ts';
import type { Picture } from '../paint/picture.ts';
import { glow } from '../paint/shapes.ts';

const FADE_MS = 120;
const HALO = { w: 52, h: 52 };
/** A bead's trail is straight, so it is bent inward a little to lie along the orbit. */
const TRAIL_BEND = 0.3;

function paintBeads({ pen, game }: Picture, { avatar }: Place): void {
  const feet = game.drawnAt(avatar.body);
  const centre = { x: feet.x, y: feet.y - game.content.rules.movement.bodyPx.h / 2 };
  const drawn = ({ x, y }: Point): Point => ({ x: x + feet.x - avatar.body.x, y: y + feet.y - avatar.body.y });
  for (const bead of halosOf(game).flatMap((halo) => (halo.kind === 'orbit' ? halo.beads.map(drawn) : []))) {
    const turn = Math.atan2(bead.y - centre.y, bead.x - centre.x) + Math.PI / 2 - TRAIL_BEND;
    pen.draw({ name: 'fx/trail', ...bead, turn, scaleX: distance(bead, centre) / 70, alpha: 0.8 });
    pen.draw(glow(bead, HALO, GOLD, 0.35));
    pen.draw({ name: 'fx/bead', ...bead });
  }
}

/** An arrow that is no item looks like the plainest. */
export function arrowArt(item: string | null): string {
  return item ? `fx/${item}` : 'fx/iron_arrow';
}

/** What the hero's bow and cards have in the air. */
export function paintShots(picture: Picture, place: Place): void {
  const { pen, game, now } = picture;
  for (const shot of place.conjured) {
    const at = game.drawnAt(shot);
    const turn = Math.atan2(shot.vy, shot.vx);
    const alpha = progress((shot.ticksLeft ?? FADE_MS) * TICK_MS, FADE_MS);
    pen.draw(glow(at, HALO, LANTERN_LIGHT, 0.45 * alpha));
    pen.draw({ name: 'fx/trail', ...at, turn, scale: 1.25, alpha });
    pen.draw({ name: 'fx/talisman', ...at, turn: turn + 0.25 * wave(now + shot.id * 50, 180), scale: 1.15, alpha });
  }
  for (const arrow of place.arrows) {
    const flying = { ...game.drawnAt(arrow), turn: Math.atan2(arrow.vy, arrow.vx) };
    pen.draw({ name: 'fx/trail', ...flying, scaleX: 1.8, scaleY: 0.5, alpha: 0.7 });
    pen.draw({ name: arrowArt(arrow.item), ...flying });
  }
  if (game.screen === 'play') paintBeads(picture, place);
}
