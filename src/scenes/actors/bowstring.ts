import { heroOf } from '../../systems/queries/index.ts';
import { PAPER } from '../paint/colours.ts';
import type { Picture } from '../paint/picture.ts';
import { line } from '../paint/shapes.ts';
import { arrowArt } from '../things/shots.ts';
import { type Puppet, pointOn } from './puppet.ts';

/** From the bow's grip. */
const STRING = { behindPx: 4.5, halfPx: 13.5, drawPx: 11, thickPx: 0.9 };
const ARROW_PX = 32;

/** The string bent round a nocked arrow, in place of the bow's own `string` part. `drawn` is from 0 to 1. */
export function paintDrawnString({ pen, game }: Picture, puppet: Puppet, drawn: number): void {
  const { behindPx, halfPx, drawPx, thickPx } = STRING;
  const { facing } = puppet;
  const nock = pointOn(puppet, 'weapon', { x: -behindPx - drawPx * drawn, y: 0 });
  for (const y of [-halfPx, halfPx])
    pen.draw(line(pointOn(puppet, 'weapon', { x: -behindPx, y }), nock, thickPx, PAPER));
  pen.draw({ name: arrowArt(heroOf(game).ammo), x: nock.x + ARROW_PX * facing, y: nock.y, scaleX: facing });
}
