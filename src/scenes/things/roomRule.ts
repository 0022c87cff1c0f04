/** A rule's things in the room. All lie under the monsters and their telegraphs, and none is red or violet. */
import type { RuleMark } from '../../content/index.ts';
import type { Place } from '../../entities/index.ts';
import { clamp, distance, type Point } from '../../rules/geometry.ts';
import { px, TICK_MS } from '../../rules/units.ts';
import { ruleInPlay, type ShownRule } from '../../systems/queries/index.ts';
import { BLOCK, GOLD, INK, JADE, LANTERN_LIGHT, PAPER } from '../paint/colours.ts';
import { mix, progress, wave, wrap } from '../paint/easing.ts';
import type { Picture } from '../paint/picture.ts';
import { fade, fill, glow, intersection } from '../paint/shapes.ts';

/** `fx/gloom` is `drawnPx` across, and clear in its middle. Spikes still show through the rest. */
const DARK = { alpha: 0.8, px: 420, drawnPx: 128, fallsMs: 900, liftsPerLamp: 0.16, chestPx: 26 };
const WATER = { tint: 0x2f6f9f, alpha: 0.4, crestPx: 48 };
const BEADS = { perTile: 9, turnMs: 40_000 };
/** Where the flame sits on what burns down, from the whole stick to none of it. */
const WICKS: Record<string, { fromPx: number; toPx: number; thickPx: number; tint: number; flame: number }> = {
  'objects/rule_candle': { fromPx: 62, toPx: 30, thickPx: 9, tint: PAPER, flame: 0.75 },
  'objects/rule_incense': { fromPx: 92, toPx: 30, thickPx: 3.5, tint: 0xc98a52, flame: 0.25 },
};
const LEAP_ARC_PX = 40;

function paintDark({ pen, view }: Picture, { state }: ShownRule, feet: Point): void {
  if (state.outcome === 'kept') return;
  const alpha = (DARK.alpha - DARK.liftsPerLamp * state.done) * progress(state.ticks * TICK_MS, DARK.fallsMs);
  const [x, y, half] = [Math.round(feet.x), Math.round(feet.y) - DARK.chestPx, DARK.px / 2];
  const far = view.w + view.h;
  pen.draw({ name: 'fx/gloom', x, y, scale: DARK.px / DARK.drawnPx, tint: INK, alpha });
  const around = [
    { x: x - far, y: y - far, w: 2 * far, h: far - half },
    { x: x - far, y: y + half, w: 2 * far, h: far },
    { x: x - far, y: y - half, w: far - half, h: DARK.px },
    { x: x + half, y: y - half, w: far, h: DARK.px },
  ];
  for (const area of around) pen.draw(fill(area, INK, alpha));
}

function paintWater({ pen, now, view, comfort }: Picture, { map, encounter }: Place, surface: number): void {
  const bounds = encounter && map.rooms[encounter.room]?.bounds;
  if (!bounds) return;
  const water = intersection({ ...bounds, y: surface, h: bounds.y + bounds.h - surface }, view);
  pen.draw(fill(water, WATER.tint, WATER.alpha));
  pen.draw(fade({ ...water, y: surface, h: 26 }, BLOCK, 0.4, 'top'));
  const drift = comfort.reducedMotion ? 0 : now;
  for (let x = water.x - wrap(water.x, WATER.crestPx); x < water.x + water.w; x += WATER.crestPx) {
    pen.draw({ name: 'fx/flood_crest', x, y: surface + 1.5 * wave(drift + x * 7, 1700), clip: bounds });
  }
}

/** The true edge of the place to be, or to shun. A hold lights its beads one by one. */
function paintEdge({ pen, now, comfort }: Picture, rule: ShownRule, { radius }: RuleMark, at: Point): void {
  const { def, state, isAtMark } = rule;
  const isShunned = def.kind === 'last' && def.drains === 'near';
  const tint = isShunned ? BLOCK : isAtMark ? JADE : GOLD;
  const size = 2.6 * px(radius);
  const beads = Math.round(radius * BEADS.perTile);
  const turned = comfort.reducedMotion || def.kind === 'hold' ? 0 : now / BEADS.turnMs;
  pen.draw(glow(at, { w: size, h: size }, tint, isAtMark ? 0.5 : 0.25));
  for (let bead = 0; bead < beads; bead++) {
    const angle = 2 * Math.PI * (bead / beads + turned);
    const isLit = def.kind !== 'hold' || bead / beads < state.meter;
    const [x, y] = [at.x + Math.sin(angle) * px(radius), at.y - Math.cos(angle) * px(radius)];
    pen.draw({ name: 'fx/dot', x, y, scale: isLit ? 1.15 : 0.85, tint: isLit ? tint : PAPER });
  }
}

function paintWick({ pen, now }: Picture, { state }: ShownRule, art: string, { x, y }: Point): void {
  const wick = WICKS[art];
  if (!wick) return;
  const top = mix(wick.toPx, wick.fromPx, state.meter);
  pen.draw(fill({ x: x - wick.thickPx / 2, y: y - top, w: wick.thickPx, h: top - wick.toPx + 4 }, wick.tint));
  if (state.outcome === 'broken') return;
  const scale = wick.flame * mix(0.55, 1, state.meter);
  const tip = { x, y: y - top - 11 * scale };
  pen.draw(glow(tip, { w: 190 * scale, h: 190 * scale }, LANTERN_LIGHT, 0.8));
  pen.draw({ name: 'fx/flame', ...tip, scale, turn: 0.1 * wave(now, 530), tint: GOLD });
}

function paintMark(picture: Picture, place: Place, rule: ShownRule, def: RuleMark): void {
  const { pen, now } = picture;
  const { mark, outcome, meter } = rule.state;
  const how = def.moves?.how;
  if (!mark || (how && outcome !== 'open')) return;
  const { from, to } = mark;
  const isPlace = rule.def.kind !== 'touch' && (rule.def.kind !== 'last' || rule.def.drains !== 'always');
  if (outcome === 'open' && isPlace) paintEdge(picture, rule, def, mark);
  if (rule.def.kind === 'touch') pen.draw(glow(mark, { w: 130, h: 44 }, JADE, 0.75 + 0.2 * wave(now, 900)));
  const stamp = { name: def.art, x: mark.x, y: mark.y - rule.markHeight, scaleX: 1, turn: 0, alpha: 1 };
  const towardHero = place.avatar.body.x < mark.x ? -1 : 1;
  if (how === 'flees') {
    const [whole, left] = [distance(from, to), distance(mark, to)];
    stamp.scaleX = left > 0 ? Math.sign(to.x - from.x) || 1 : towardHero;
    stamp.y -= left > 0 ? Math.sin((Math.PI * left) / whole) * clamp(whole / 5, 0, LEAP_ARC_PX) : 0;
  } else if (how === 'follows') {
    Object.assign(stamp, { scaleX: towardHero, y: mark.y + 14 + 3 * wave(now, 1900), alpha: mix(0.35, 1, meter) });
  } else if (how === 'falls') {
    stamp.turn = 0.14 * wave(now, 1500);
    pen.draw(glow({ x: stamp.x, y: stamp.y - 20 }, { w: 130, h: 130 }, LANTERN_LIGHT, 0.6));
  }
  pen.draw(stamp);
  paintWick(picture, rule, def.art, mark);
}

export function paintRoomRule(picture: Picture, place: Place, heroFeet: Point): void {
  const rule = ruleInPlay(picture.game);
  if (!rule) return;
  const { pen } = picture;
  const { mark, dark } = rule.def;
  if (dark) paintDark(picture, rule, heroFeet);
  if (rule.surface !== null) paintWater(picture, place, rule.surface);
  if (!mark) return;
  const { touchedArt } = mark;
  if (touchedArt) {
    for (const { x, y } of rule.state.touched) {
      pen.draw(glow({ x, y: y - 40 }, { w: 340, h: 300 }, LANTERN_LIGHT, 0.55));
      pen.draw({ name: touchedArt, x, y });
    }
  }
  paintMark(picture, place, rule, mark);
}
