import { clamp } from '../../rules/geometry.ts';
import { GOLD, PAPER } from '../paint/colours.ts';
import { afterglow, wave } from '../paint/easing.ts';
import { fill, glow } from '../paint/shapes.ts';
import { around, piecesOf } from './lines.ts';
import { RIBBON, STORM } from './palette.ts';
import { heroShownAt, type Look, sinceFired } from './sight.ts';

const STRING = { pitch: 30, sagPx: 16, thick: 1.2, alpha: 0.6 };
const BANK = { perSpeed: 0.0014, most: 0.45 };
/** Its two bottom corners, from its middle. */
const CORNER = { out: 17, turn: 0.58 };
const FLASH_MS = 300;

export const paintKite: Look = (picture, sight) => {
  const { pen, now } = picture;
  const { id, vx, awakened } = sight.thing;
  const own = now + 430 * id;
  const at = { x: sight.at.x, y: sight.at.y + 3 * wave(own, 1700) };
  const turn = clamp(vx * BANK.perSpeed, -BANK.most, BANK.most) + 0.1 * wave(own, 2300);
  const struck = afterglow(sinceFired(picture, sight), FLASH_MS);
  for (const piece of piecesOf(heroShownAt(picture), at, STRING.pitch, STRING.sagPx)) {
    pen.draw({ ...fill({ ...piece, w: piece.length, h: STRING.thick }, PAPER, STRING.alpha), turn: piece.turn });
  }
  pen.draw(glow(at, { w: 110, h: 110 }, STORM, struck));
  for (const side of [-1, 1]) {
    const corner = around(at, CORNER.out, Math.PI / 2 + turn + side * CORNER.turn);
    const flutter = wave(own + 200 * side, 640);
    const tint = awakened ? GOLD : RIBBON;
    pen.draw({
      name: 'fx/kite_tail',
      ...corner,
      turn: 1.8 * turn + 0.2 * flutter,
      scaleX: side * (1 + 0.4 * flutter),
      tint,
    });
  }
  const scale = 1 + 0.2 * struck;
  pen.draw({ name: awakened ? 'fx/kite_gold' : 'fx/kite', ...at, turn, scale });
  pen.draw({ name: 'fx/mote', ...at, tint: STORM, scale: 1.3 + 0.3 * wave(own, 260) + 2 * struck });
};
