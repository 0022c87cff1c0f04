/** Every familiar that has been bound sits on the shrine's shelves, and the chosen one keeps the hero company. */
import type { Place } from '../../entities/index.ts';
import type { Facing, Point } from '../../rules/geometry.ts';
import { outfitOf } from '../../systems/queries/index.ts';
import { ECHO } from '../paint/colours.ts';
import { wave } from '../paint/easing.ts';
import type { Picture } from '../paint/picture.ts';
import { glow } from '../paint/shapes.ts';
import { idlePose } from './pose.ts';
import { paintPuppet, rigOf } from './puppet.ts';

/** Three shelves, then the roof and the boughs. A row fills from its middle. */
const ROWS_PX = [40, 68, 12, 134, 166, 196];
const SHELF = { places: 7, pitchPx: 22.5, figurePx: 23, seenWithinPx: 1100 };
const COMPANION = { behindPx: 34, abovePx: 46, figurePx: 26, bobPx: 3 };
const EDGE = { tint: ECHO, alpha: 0.55 };

function paintFigure({ pen, art, now }: Picture, monster: string, feet: Point, facing: Facing, heightPx: number): void {
  const rig = rigOf(art, monster);
  paintPuppet(pen, {
    rig,
    feet,
    facing,
    scale: heightPx / rig.height,
    edge: EDGE,
    pose: idlePose(now + feet.y * 31 + monster.length * 170),
  });
}

export function paintShrine(picture: Picture, { fixtures, avatar }: Place, heroAt: Point): void {
  const { pen, game, now } = picture;
  if (game.world.run && !game.world.run.ending) return;
  const { choices, chosen } = outfitOf(game, 'familiar');
  const shrine = fixtures.find(({ kind, x }) => kind === 'shrine' && Math.abs(x - heroAt.x) < SHELF.seenWithinPx);
  for (const [index, monster] of choices.entries()) {
    const above = ROWS_PX[Math.floor(index / SHELF.places)];
    if (!shrine || above === undefined || chosen.includes(monster)) continue;
    const place = index % SHELF.places;
    const side = place % 2 === 0 ? 1 : -1;
    const feet = { x: shrine.x + side * Math.ceil(place / 2) * SHELF.pitchPx, y: shrine.y - above };
    paintFigure(picture, monster, feet, side === 1 ? -1 : 1, SHELF.figurePx);
  }
  for (const monster of chosen) {
    const { behindPx, abovePx, bobPx, figurePx } = COMPANION;
    const feet = { x: heroAt.x - avatar.facing * behindPx, y: heroAt.y - abovePx + bobPx * wave(now, 1900) };
    pen.draw(glow({ x: feet.x, y: feet.y - figurePx / 2 }, { w: 70, h: 70 }, ECHO, 0.35));
    paintFigure(picture, monster, feet, avatar.facing, figurePx);
  }
}
