import { middleOf } from '../../entities/index.ts';
import { contains } from '../../rules/geometry.ts';
import { isOpen, lastMonsters, rescueInHand, type Usable, usableInReach } from '../../systems/queries/index.ts';
import { DANGER, GOLD, PAPER } from '../paint/colours.ts';
import { wave } from '../paint/easing.ts';
import type { Picture } from '../paint/picture.ts';
import { isBuilding } from '../scenery/village.ts';
import { paintBadge } from './badge.ts';
import { edgeBearing, insideHud } from './edgePoint.ts';
import { paintKeyPrompt } from './keyPrompt.ts';

/** Arrows keep inside the HUD. */
const ARROW_MARGIN = { side: 26, top: 104, bottom: 84 };
/** The way home is pointed out clear of the echo's cord. */
const PAST_ECHO_PX = 56;
const PROMPT_ABOVE = {
  boxes: 88,
  exit: 146,
  stair: 146,
  campfire: 92,
  stall: 120,
  omen: 128,
  inn: 96,
  bed: 96,
  board: 102,
  gate: 112,
  shop: 92,
  smith: 100,
  shrine: 128,
  waypost: 100,
  apothecary: 100,
  school: 100,
  stage: 100,
  studio: 100,
  milestone: 96,
};
const NOT_READY: Partial<Record<Usable['kind'], string>> = {
  boxes: 'guarded',
  campfire: 'fireOut',
  omen: 'omenDone',
};

export function paintEdgeArrows(picture: Picture): void {
  const { pen, game, view, now } = picture;
  const frame = insideHud(picture, ARROW_MARGIN);
  for (const { body, size } of lastMonsters(game)) {
    const target = game.viewport.toScreen(middleOf(game.drawnAt(body), size));
    if (contains(view, target)) continue;
    pen.draw({ name: 'fx/arrow', ...edgeBearing(frame, target), scale: 1.25 + 0.12 * wave(now, 600), tint: DANGER });
  }
  const rescue = rescueInHand(game);
  const goal = rescue && game.viewport.toScreen({ x: rescue.x, y: 0 }).x;
  if (goal === null || (goal > view.x && goal < view.x + view.w)) return;
  const isEast = goal > view.x;
  const at = { x: frame.x + (isEast ? frame.w : PAST_ECHO_PX) + 3 * wave(now, 1200), y: frame.y + frame.h / 2 };
  pen.draw({ name: 'fx/arrow', ...at, turn: isEast ? 0 : Math.PI, scale: 1.1, tint: GOLD });
}

/** Over what can be used. */
export function paintPrompt(picture: Picture): void {
  const { pen, game, language } = picture;
  const usable = usableInReach(game);
  if (!usable) return;
  const { kind, at, ready } = usable;
  const above = game.viewport.toScreen({ x: at.x, y: at.y - PROMPT_ABOVE[kind] });
  if (!ready) {
    const text = language.t(`hud.${NOT_READY[kind] ?? 'shut'}`);
    paintBadge(pen, { icon: 'lock', text, size: 16, colour: PAPER }, above, 0.5);
    return;
  }
  const isEmpty = isBuilding(kind) && !isOpen(game, kind);
  paintKeyPrompt(picture, language.t(`hud.use.${isEmpty ? 'emptyHouse' : kind}`), above);
}
