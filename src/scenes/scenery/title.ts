import { nth } from '../../content/index.ts';
import { px, TILE } from '../../rules/units.ts';
import { paintFigure, rigOf } from '../actors/figure.ts';
import { idlePose } from '../actors/pose.ts';
import { INK } from '../paint/colours.ts';
import type { Stamp } from '../paint/pen.ts';
import type { Picture } from '../paint/picture.ts';
import { fade } from '../paint/shapes.ts';
import { paintFloorLight, paintLanternGlow, paintMotes } from './air.ts';
import { paintBackdrop, paintForeground } from './backdrop.ts';
import { buildChunk, type Chunk } from './tiles.ts';

const LEDGE = ['.......', '#####..', '####...', '###....'];
const ZOOM = 1.6;
const DRIFT_PER_MS = 0.03;
/** The sky is drawn this much wider than the screen, which moves the moon from behind the title. */
const MOON_ASIDE = 1.46;
/** In tiles of the ledge. */
const HERO_COLUMN = 3.4;
const LANTERN_COLUMN = 1.1;

const ledges = new Map<string, Chunk>();

function ledgeOf(region: string): Chunk {
  const cells = { left: 0, top: 0, right: nth(LEDGE, 1).length, bottom: LEDGE.length };
  const ledge = ledges.get(region) ?? buildChunk({ region, rows: LEDGE, firstColumn: 0, rooms: [] }, cells);
  ledges.set(region, ledge);
  return ledge;
}

/** Behind the title: the first act's night drifts by, and the hero waits on a ledge at the lower left. */
export function paintTitle(picture: Picture): void {
  const { pen, view, now, game, art } = picture;
  const { region } = nth(game.content.acts, 1);
  const top = view.h - px(LEDGE.length) * ZOOM;
  const enlarged = (stamp: Stamp): Stamp => ({ ...stamp, x: stamp.x * ZOOM, y: top + stamp.y * ZOOM, scale: ZOOM });
  const feet = { x: px(HERO_COLUMN) * ZOOM, y: top + TILE * ZOOM };
  const { bases, trims } = ledgeOf(region);

  paintBackdrop(
    { ...picture, view: { ...view, w: view.w * MOON_ASIDE } },
    region,
    { x: now * DRIFT_PER_MS, y: 0 },
    view,
  );
  pen.draw(fade({ ...view, y: view.h / 2, h: view.h / 2 }, INK, 0.9, 'bottom'));
  pen.draw(enlarged({ name: `${region}/props/stone_lantern`, x: px(LANTERN_COLUMN), y: TILE }));
  paintLanternGlow(picture, { x: feet.x, y: feet.y - TILE / 2 });
  pen.drawAll([...bases, ...trims].map(enlarged));
  paintFloorLight(picture, { grounded: true }, feet);
  paintFigure(pen, { rig: rigOf(art, 'hero'), pose: idlePose(now), feet, facing: 1, scale: ZOOM });
  paintMotes(picture);
  paintForeground(picture, region, now * DRIFT_PER_MS * 0.2);
}
