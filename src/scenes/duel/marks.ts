import type { Body, Fighter, Monster } from '../../entities/index.ts';
import type { Rig } from '../../platform/art.ts';
import { boxOnFeet, type Point, type Rect } from '../../rules/geometry.ts';
import { rigOf } from '../actors/figure.ts';
import { hoverOf } from '../actors/monsterPose.ts';
import { badgeWidth, paintBadge } from '../hud/badge.ts';
import { PAPER, WHITE } from '../paint/colours.ts';
import type { Pen } from '../paint/pen.ts';
import type { Picture } from '../paint/picture.ts';

const STATUS_GAP_PX = 4;
/** A figure's props reach beyond the box in which it can be hit. */
const PROPS_PX = 22;

/** The top of an actor's head, on the screen. */
export function headOf({ game }: Picture, body: Body, rig: Rig, hover = 0): Point {
  const { x, y } = game.drawnAt(body);
  return game.viewport.toScreen({ x, y: y - hover - rig.height });
}

/** Where an enemy is on the screen, from its head to the floor. */
export function screenBoxOf(picture: Picture, monster: Monster): Rect {
  const { viewport, content } = picture.game;
  const { body, kind, size } = monster;
  const head = headOf(picture, body, rigOf(picture.art, kind), hoverOf(monster, content.monsters.get(kind).gait));
  const feet = viewport.toScreen(picture.game.drawnAt(body));
  return boxOnFeet(feet, { w: (size.w + PROPS_PX) * viewport.zoom, h: feet.y - head.y });
}

export function paintBlock(pen: Pen, block: number, at: Point, scale: number): void {
  if (block === 0) return;
  pen.draw({ name: 'icons/block', ...at, scale });
  pen.write(String(block), { x: at.x, y: at.y - 1 }, { size: 16, colour: WHITE, align: 0.5 });
}

/** A row about `at`. Returns whether there was anything to show. */
export function paintStatuses(pen: Pen, { statuses }: Fighter, at: Point): boolean {
  const badges = Object.entries(statuses)
    .filter(([, amount]) => amount > 0)
    .map(([icon, amount]) => ({ icon, iconScale: 0.8, text: String(amount), size: 16, colour: PAPER }));
  const width = badges.reduce((sum, badge) => sum + badgeWidth(pen, badge) + STATUS_GAP_PX, -STATUS_GAP_PX);
  let x = at.x - width / 2;
  for (const badge of badges) x = paintBadge(pen, badge, { x, y: at.y }) + STATUS_GAP_PX;
  return badges.length > 0;
}
