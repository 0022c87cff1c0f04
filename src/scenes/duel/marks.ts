import type { Body, Fighter } from '../../entities/index.ts';
import { boxOnFeet, type Point, type Rect } from '../../rules/geometry.ts';
import { rigOf } from '../actors/figure.ts';
import { badgeWidth, paintBadge } from '../hud/badge.ts';
import { PAPER, WHITE } from '../paint/colours.ts';
import type { Pen } from '../paint/pen.ts';
import type { Picture } from '../paint/picture.ts';

const STATUS_GAP_PX = 4;

/** Where an actor stands on the screen. */
export function screenBoxOf({ game, art }: Picture, body: Body, rig: string, width: number): Rect {
  const { viewport } = game;
  const size = { w: width * viewport.zoom, h: rigOf(art, rig).height * viewport.zoom };
  return boxOnFeet(viewport.toScreen(game.drawnAt(body)), size);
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
