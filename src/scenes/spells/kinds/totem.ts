import type { Conjured } from '../../../entities/index.ts';
import { px } from '../../../rules/units.ts';
import { totemRules } from '../../../systems/queries/index.ts';
import { spray } from '../../effects/sprays.ts';
import { GOLD } from '../../paint/colours.ts';
import { mix, overshoot, progress, wave, wrap } from '../../paint/easing.ts';
import type { Picture } from '../../paint/picture.ts';
import { fade, glow } from '../../paint/shapes.ts';
import { piecesOf } from '../lines.ts';
import { flying, type Look, type ShownThing, type ViewOf } from '../view.ts';

const POST = { risesMs: 280, sinksMs: 260, eyesPx: 62, scale: 1.25 };
const CALL = { everyMs: 1400, artRadius: 30, flat: 0.08 };
const ROPE = { artPx: 24, sagPx: 10, belowMouth: 14 };

/** The other post of an awakened pair. */
function mateOf({ game }: Picture, post: Conjured): Conjured | undefined {
  return game.world.place?.conjured.find(
    (other) => other !== post && other.card === post.card && other.form.kind === 'totem',
  );
}

function standing({ ageMs, leftMs }: ShownThing): number {
  return overshoot(progress(ageMs, POST.risesMs)) * progress(leftMs, POST.sinksMs);
}

/** It shoots up from the floor, and its call ripples in from as far as it lures. */
const paintPost: Look = (picture, shown) => {
  const { pen, now } = picture;
  const { thing, at, ageMs } = shown;
  const mate = mateOf(picture, thing);
  const guardian = mate && mate.id < thing.id ? 'fx/jangseung_lady' : 'fx/jangseung_general';
  const called = wrap(ageMs / CALL.everyMs, 1);
  const scale = (thing.radius * mix(1, 0.15, called)) / CALL.artRadius;
  pen.draw({ name: 'fx/ring', ...at, scale, scaleY: CALL.flat, tint: GOLD, alpha: 0.6 * Math.sin(called * Math.PI) });
  pen.draw(glow({ x: at.x, y: at.y - POST.eyesPx }, { w: 90, h: 120 }, GOLD, 0.4 + 0.1 * wave(now, 700)));
  pen.draw({ name: thing.awakened ? guardian : 'fx/jangseung', ...at, scale: POST.scale, scaleY: standing(shown) });
};

/** The first of a pair carries the straw rope, over a wash of all that it hurts. */
const paintRope: Look = (picture, shown) => {
  const { pen, game, now } = picture;
  const { thing, at } = shown;
  const mate = mateOf(picture, thing);
  if (!mate || mate.id < thing.id) return;
  const high = px(totemRules.of(game).height) * standing(shown);
  pen.draw(fade({ x: at.x, y: at.y - high, w: mate.x - at.x, h: high }, GOLD, 0.26, 'bottom'));
  const y = at.y - high + ROPE.belowMouth;
  const sagPx = ROPE.sagPx + 2 * wave(now, 1100);
  for (const { length, ...piece } of piecesOf({ x: at.x, y }, { x: mate.x, y }, ROPE.artPx, sagPx)) {
    pen.draw({ name: 'fx/straw_rope', ...piece, scaleX: length / ROPE.artPx });
  }
};

const paintDuckPole: Look = ({ pen, now }, shown) => {
  const { at } = shown;
  pen.draw(glow({ x: at.x, y: at.y - POST.eyesPx }, { w: 90, h: 120 }, GOLD, 0.4 + 0.1 * wave(now, 700)));
  pen.draw({ name: 'fx/duck_pole', ...at, scaleY: standing(shown), turn: 0.03 * wave(now, 1500) });
};

export const totemView: ViewOf<'totem'> = {
  cast: ({ x, y }) => spray({ x, y }, 6, 60, { name: 'fx/mote', lifeMs: 400, tint: GOLD }),
  things: { totem: { floor: paintPost, air: paintRope }, dart: { air: flying('fx/totem_shot') } },
  variants: { ducks: { things: { totem: { floor: paintDuckPole }, dart: { air: flying('fx/duck_pole_duck') } } } },
};
