import { clamp } from '../../../rules/geometry.ts';
import { GOLD, PAPER } from '../../paint/colours.ts';
import { afterglow, mix, progress, wave, wrap } from '../../paint/easing.ts';
import type { Picture } from '../../paint/picture.ts';
import { fade, fill, glow, line } from '../../paint/shapes.ts';
import { span } from '../../scenery/grid.ts';
import { eitherWay, flickerOf } from '../lightning.ts';
import { around, piecesOf } from '../lines.ts';
import { RIBBON, STORM } from '../palette.ts';
import { type Bolt, heroShownAt, type Look, sinceFired, type ViewOf } from '../view.ts';

const STRING = { pitch: 30, sagPx: 16, thick: 1.2, alpha: 0.6 };
const BANK = { perSpeed: 0.0014, most: 0.45 };
/** Its two bottom corners, from its middle. */
const CORNER = { out: 17, turn: 0.58 };
const FLASH_MS = 300;
/** The sizes at which these are drawn. */
const ART = { strokePx: 128, meshPx: 32 };
const NET_DROPS_MS = 90;

const paintKite: Look = (picture, shown) => {
  const { pen, now } = picture;
  const { id, vx, awakened } = shown.thing;
  const own = now + 430 * id;
  const at = { x: shown.at.x, y: shown.at.y + 3 * wave(own, 1700) };
  const turn = clamp(vx * BANK.perSpeed, -BANK.most, BANK.most) + 0.1 * wave(own, 2300);
  const struck = afterglow(sinceFired(picture, shown), FLASH_MS);
  for (const piece of piecesOf(heroShownAt(picture), at, STRING.pitch, STRING.sagPx)) {
    pen.draw(fill({ x: piece.x, y: piece.y, w: piece.length, h: STRING.thick }, PAPER, STRING.alpha, piece.turn));
  }
  pen.draw(glow(at, { w: 110, h: 110 }, STORM, struck));
  for (const side of [-1, 1]) {
    const corner = around(at, CORNER.out, Math.PI / 2 + turn + side * CORNER.turn);
    const flutter = wave(own + 200 * side, 640);
    const tint = awakened ? GOLD : RIBBON;
    pen.draw({
      name: 'fx/kite_tail',
      x: corner.x,
      y: corner.y,
      turn: 1.8 * turn + 0.2 * flutter,
      scaleX: side * (1 + 0.4 * flutter),
      tint,
    });
  }
  const scale = 1 + 0.2 * struck;
  pen.draw({ name: awakened ? 'fx/kite_gold' : 'fx/kite', x: at.x, y: at.y, turn, scale });
  pen.draw({ name: 'fx/mote', x: at.x, y: at.y, tint: STORM, scale: 1.3 + 0.3 * wave(own, 260) + 2 * struck });
};

/** One broad stroke from the sky, in a shaft of light as wide as what it strikes. */
function paintStroke(picture: Picture, bolt: Bolt): void {
  const { from, to, width } = bolt;
  const h = to.y - from.y;
  picture.pen.draw(fade({ x: from.x - width / 2, y: from.y, w: width, h }, STORM, 0.45, 'bottom'));
  const scaleX = 1.3 * eitherWay(flickerOf(picture, bolt, 0));
  picture.pen.draw({ name: 'fx/thunderbolt', ...from, scaleX, scaleY: h / ART.strokePx });
}

/** A mesh that drops from the kites, with a stroke down each side. */
function paintNet(picture: Picture, bolt: Bolt): void {
  const { pen, now } = picture;
  const { from, to, width, t } = bolt;
  const [left, h] = [from.x - width / 2, to.y - from.y];
  const across = (length: number): number => Math.max(1, Math.round(length / ART.meshPx / 1.4));
  const [columns, rows] = [across(width), across(h)];
  const cell = { scaleX: width / columns / ART.meshPx, scaleY: h / rows / ART.meshPx };
  pen.draw(fade({ x: left, y: from.y, w: width, h }, GOLD, 0.2, 'bottom'));
  for (const row of span(0, Math.ceil(rows * progress(now - t, NET_DROPS_MS)))) {
    for (const column of span(0, columns)) {
      const at = { x: left + (column * width) / columns, y: from.y + (row * h) / rows };
      pen.draw({ name: 'fx/lightning_net', ...at, ...cell, alpha: 0.6 + 0.4 * flickerOf(picture, bolt, row + column) });
    }
  }
  for (const x of [left, left + width]) {
    const scaleX = 0.7 * eitherWay(flickerOf(picture, bolt, Math.round(x)));
    pen.draw({ name: 'fx/thunderbolt', x, y: from.y, scaleX, scaleY: h / ART.strokePx });
  }
}

/** Its string is taut and glitters with glass, since that is what cuts. */
const paintFighter: Look = (picture, { thing, at }) => {
  const { pen, now } = picture;
  const hero = heroShownAt(picture);
  pen.draw(line(hero, at, 2, STORM));
  for (const shard of span(0, 3)) {
    const along = wrap(now / 500 + shard / 3, 1);
    pen.draw({ name: 'fx/glint', x: mix(hero.x, at.x, along), y: mix(hero.y, at.y, along), scale: 0.45 });
  }
  pen.draw({ name: 'fx/fighting_kite', ...at, turn: clamp(thing.vx * BANK.perSpeed * 2, -1, 1) });
};

export const kiteView: ViewOf<'kite'> = {
  things: { kite: { companions: paintKite } },
  paintBolt: (picture, bolt) => (bolt.awakened ? paintNet : paintStroke)(picture, bolt),
  variants: { stringDamage: { things: { kite: { companions: paintFighter } }, paintBolt: paintStroke } },
};
