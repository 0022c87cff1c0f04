import { middleOf } from '../../entities/index.ts';
import { contains } from '../../rules/geometry.ts';
import { lastMonsters, type Usable, usableInReach } from '../../systems/queries/index.ts';
import { DANGER, GOLD, PAPER } from '../paint/colours.ts';
import { wave } from '../paint/easing.ts';
import type { Picture } from '../paint/picture.ts';
import { paintBadge } from './badge.ts';
import { edgePoint } from './edgePoint.ts';

/** Arrows keep inside the HUD. */
const ARROW_MARGIN = { side: 26, top: 104, bottom: 84 };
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
};
const NOT_READY: Partial<Record<Usable['kind'], string>> = {
  boxes: 'guarded',
  campfire: 'fireOut',
  omen: 'omenDone',
};
const CAP = { w: 26, gap: 6, padding: 14 };

export function paintEdgeArrows({ pen, game, view, now }: Picture): void {
  const { side, top, bottom } = ARROW_MARGIN;
  const { safe } = game.viewport;
  const frame = { x: safe.x + side, y: safe.y + top, w: safe.w - 2 * side, h: safe.h - top - bottom };
  for (const { body, size } of lastMonsters(game)) {
    const target = game.viewport.toScreen(middleOf(game.drawnAt(body), size));
    if (contains(view, target)) continue;
    const at = edgePoint(frame, target);
    const turn = Math.atan2(target.y - at.y, target.x - at.x);
    pen.draw({ name: 'fx/arrow', ...at, turn, scale: 1.25 + 0.12 * wave(now, 600), tint: DANGER });
  }
}

/** Over what can be used: its key or pad button, or on a touch screen its button's icon, and what it does. */
export function paintPrompt({ pen, game, now, language, controls }: Picture): void {
  const usable = usableInReach(game);
  if (!usable) return;
  const { kind, at, ready } = usable;
  const above = game.viewport.toScreen({ x: at.x, y: at.y - PROMPT_ABOVE[kind] });
  if (!ready) {
    const text = language.t(`hud.${NOT_READY[kind] ?? 'shut'}`);
    paintBadge(pen, { icon: 'lock', text, size: 16, colour: PAPER }, above, 0.5);
    return;
  }
  const label = language.t(`hud.use.${kind}`, { count: 1 });
  const style = { size: 16, colour: PAPER };
  const key = controls.prompt('interact');
  const keyStyle = { size: 17, colour: GOLD, align: 0.5 };
  const capWidth = Math.max(CAP.w, pen.measure(key ?? '', keyStyle) + CAP.padding);
  const left = above.x - (capWidth + CAP.gap + pen.measure(label, style)) / 2;
  const cap = { x: left + capWidth / 2, y: above.y + 2 * wave(now, 1000) };
  pen.draw({ name: controls.device === 'pad' ? 'fx/pad_cap' : 'fx/key_cap', ...cap, scaleX: capWidth / CAP.w });
  if (key === null) pen.draw({ name: 'icons/interact', ...cap, scale: 0.62 });
  else pen.write(key, cap, keyStyle);
  pen.write(label, { x: left + capWidth + CAP.gap, y: above.y }, style);
}
