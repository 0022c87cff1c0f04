import { contains } from '../../rules/geometry.ts';
import { ruleInPlay, type ShownRule } from '../../systems/queries/index.ts';
import { GOLD, INK, JADE, LANTERN_LIGHT, MUTED, PAPER, SLATE } from '../paint/colours.ts';
import type { Picture } from '../paint/picture.ts';
import { fill } from '../paint/shapes.ts';
import { insideHud, paintPointer } from './edgePoint.ts';
import { HUD } from './layout.ts';

/** `below` leaves room for the pause button, which is largest on a small phone. */
const PLATE = { h: 38, below: 70, iconPx: 36, padPx: 7, barPx: 7, gapPx: 3 };
/** The pointer keeps inside the HUD, and clear of the plate. */
const MARGIN = { side: 70, top: 220, bottom: 108 };

function colourOf({ state, isLow }: ShownRule): number {
  if (state.outcome === 'open') return isLow ? LANTERN_LIGHT : GOLD;
  return state.outcome === 'kept' ? JADE : MUTED;
}

/** Under the minimap: the rule's icon and name, and a meter or a notch for each time. */
export function paintRuleGauge({ pen, game, view, language }: Picture): void {
  const rule = ruleInPlay(game);
  if (!rule) return;
  const { def, state } = rule;
  const { minimap } = HUD;
  const isOpen = state.outcome === 'open';
  const colour = colourOf(rule);
  const text = language.t(
    isOpen ? `roomRule.${state.id}.name` : state.outcome === 'kept' ? 'ruled.hudKept' : 'ruled.hudBroken',
  );
  const style = { size: 15, colour: isOpen ? PAPER : colour };
  const w = Math.max(minimap.w, PLATE.iconPx + pen.measure(text, style) + PLATE.padPx);
  const [x, y] = [view.w - minimap.right - w, minimap.top + minimap.h + PLATE.below];
  pen.draw(fill({ x, y, w, h: PLATE.h }, INK, 0.7));
  const alpha = state.outcome === 'broken' ? 0.4 : 1;
  pen.draw({ name: `icons/rule_${state.id}`, x: x + PLATE.iconPx / 2, y: y + PLATE.h / 2, scale: 1.7, alpha });
  pen.write(text, { x: x + PLATE.iconPx, y: y + 12 }, style);
  const parts = 'times' in def ? def.times : 1;
  const each = (w - PLATE.iconPx - PLATE.padPx + PLATE.gapPx) / parts;
  for (let part = 0; part < parts; part++) {
    const bar = { x: x + PLATE.iconPx + part * each, y: y + 25, w: each - PLATE.gapPx, h: PLATE.barPx };
    const share = 'times' in def ? Number(part < state.done) : state.meter;
    pen.draw(fill(bar, SLATE));
    if (share > 0) pen.draw(fill({ ...bar, w: bar.w * share }, colour));
  }
}

/** The way to a mark that is off the screen; and by the hero, a meter that is being lost to where they stand. */
export function paintRulePointer(picture: Picture): void {
  const { pen, game, view } = picture;
  const rule = ruleInPlay(game);
  const body = game.world.place?.avatar.body;
  if (!body || rule?.state.outcome !== 'open') return;
  const { def, state } = rule;
  const drains = def.kind === 'last' ? def.drains : null;
  if (rule.isDraining && (drains === 'near' || drains === 'inWater' || rule.isLow)) {
    const feet = game.viewport.toScreen(game.drawnAt(body));
    const bar = { x: feet.x - 22, y: feet.y + 9, w: 44, h: 5 };
    pen.draw(fill({ x: bar.x - 1.5, y: bar.y - 1.5, w: bar.w + 3, h: bar.h + 3 }, INK));
    pen.draw(fill({ ...bar, w: bar.w * state.meter }, colourOf(rule)));
  }
  if (!state.mark || drains === 'always') return;
  const target = game.viewport.toScreen(state.mark);
  if (!contains(view, target)) paintPointer(picture, `icons/rule_${state.id}`, insideHud(picture, MARGIN), target);
}
