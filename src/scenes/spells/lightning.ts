import type { EventOf } from '../../entities/index.ts';
import { GOLD } from '../paint/colours.ts';
import { noise, progress } from '../paint/easing.ts';
import type { Picture } from '../paint/picture.ts';
import { fade } from '../paint/shapes.ts';
import { span } from '../scenery/grid.ts';
import { piecesOf } from './lines.ts';
import { STORM } from './palette.ts';

type Bolt = EventOf<'boltStruck'>;

export const BOLT_MS = 340;
/** It takes a new shape this often. */
const FLICKER_MS = 70;
/** The sizes at which these are drawn. */
const ART = { arcPx: 80, strokePx: 128, meshPx: 32 };
const ARCS = { plain: ['fx/bolt_0', 'fx/bolt_1'], awakened: ['fx/bolt_gold_0', 'fx/bolt_gold_1'] } as const;
const NET_DROPS_MS = 90;
/** With no flashes it swells and fades, and is never brighter than this. */
const SOFT_OPACITY = 0.5;

function flickerOf({ now, comfort }: Picture, { t, to }: Bolt, key: number): number {
  return noise(comfort.noFlashes ? 0 : Math.floor((now - t) / FLICKER_MS), Math.round(to.x), key);
}

function eitherWay(luck: number): number {
  return luck < 0.5 ? -1 : 1;
}

/** A thin crooked arc from one monster to the next; awakened, it is gold and branches. */
function paintArc(picture: Picture, bolt: Bolt): void {
  const [one, other] = bolt.awakened ? ARCS.awakened : ARCS.plain;
  for (const [index, { length, ...piece }] of piecesOf(bolt.from, bolt.to, ART.arcPx).entries()) {
    const name = flickerOf(picture, bolt, 2 * index) < 0.5 ? one : other;
    const scaleY = eitherWay(flickerOf(picture, bolt, 2 * index + 1));
    picture.pen.draw({ name, ...piece, scaleX: length / ART.arcPx, scaleY });
  }
}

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

export function paintBolt(picture: Picture, bolt: Bolt): void {
  const age = progress(picture.now - bolt.t, BOLT_MS);
  const opacity = picture.comfort.noFlashes ? SOFT_OPACITY * Math.sin(Math.PI * age) : 1 - age ** 3;
  const fading = { ...picture, pen: picture.pen.faded(opacity) };
  if (bolt.width === 0) paintArc(fading, bolt);
  else (bolt.awakened ? paintNet : paintStroke)(fading, bolt);
}
