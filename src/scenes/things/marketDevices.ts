import type { LanternLedge, RoofTrack } from '../../content/index.ts';
import type { Rect } from '../../rules/geometry.ts';
import { px, TICK_MS, TILE } from '../../rules/units.ts';
import { beamOf, devicesOf, lanternAge, roofShare } from '../../systems/queries/index.ts';
import { INK, LANTERN_LIGHT, PAPER } from '../paint/colours.ts';
import { afterglow, progress, wave } from '../paint/easing.ts';
import type { Picture } from '../paint/picture.ts';
import { fade, fill, glow } from '../paint/shapes.ts';

/** A ledge burns down from its ends for `gutterMs`, and its beam gathers for `kindleMs` before the flare. */
const LIGHT = { gutterMs: 900, kindleMs: 600, flareMs: 380, least: 0.25, beam: 0.2, flare: 0.55, haloPx: 110 };
const CORD = { tint: 0x8a6a48, thickPx: 2, abovePx: 20, swayMs: 1300, swayTurn: 0.12 };

/** In tiles, with a margin for what hangs from it. */
function isShown({ x, y, w, h }: Rect, left: number, top: number, right: number, bottom: number): boolean {
  return px(right + 2) > x && px(left - 2) < x + w && px(bottom + 4) > y && px(top - 2) < y + h;
}

function paintLantern({ pen, game }: Picture, lantern: LanternLedge, clockTicks: number): void {
  const { litMs, darkMs } = game.content.rules.devices.lantern;
  const ms = lanternAge(game.content, lantern, clockTicks) * TICK_MS;
  const beam = beamOf(game.content, lantern);
  const isLit = ms < litMs;
  const spent = progress(ms - litMs + LIGHT.gutterMs, LIGHT.gutterMs);
  const flare = afterglow(ms, LIGHT.flareMs);
  const light = isLit ? 1 - spent : progress(ms - litMs - darkMs + LIGHT.kindleMs, LIGHT.kindleMs) / 2;
  pen.draw(fade(beam, LANTERN_LIGHT, LIGHT.beam * light, 'top'));
  if (flare > 0) pen.draw(fade(beam, PAPER, LIGHT.flare * flare, 'top'));
  const middle = { x: beam.x + beam.w / 2, y: beam.y + TILE / 2 };
  pen.draw(glow(middle, { w: beam.w + LIGHT.haloPx, h: LIGHT.haloPx }, LANTERN_LIGHT, 0.6 * light));
  for (let tile = 0; tile < lantern.length; tile++) {
    const x = beam.x + px(tile);
    const inward = Math.min(tile + 1, lantern.length - tile) / Math.ceil(lantern.length / 2);
    const left = 1 - progress(spent, inward);
    pen.draw({ name: 'market/devices/lantern_dark', x, y: beam.y });
    if (!isLit) continue;
    pen.draw({ name: 'market/devices/lantern_lit', x, y: beam.y, alpha: Math.max(LIGHT.least, left) });
    pen.draw({ name: 'market/devices/lantern_ledge', x, y: beam.y });
  }
}

function paintRoof({ pen, game, now }: Picture, roof: RoofTrack, clockTicks: number): void {
  const { column, row, length, travel } = roof;
  const share = roofShare(game.content, roof, clockTicks);
  const [x, y] = [px(column + travel.x * share), px(row + travel.y * share)];
  const from = { x: px(column + Math.min(0, travel.x)), y: px(row + Math.min(0, travel.y)) + CORD.abovePx };
  const way =
    travel.y === 0
      ? { x: from.x, y: from.y, w: px(length + Math.abs(travel.x)), h: CORD.thickPx }
      : { x: from.x + px(length / 2) - 1, y: from.y, w: CORD.thickPx, h: px(Math.abs(travel.y)) };
  pen.draw(fill({ x: way.x - 1, y: way.y - 1, w: way.w + 2, h: way.h + 2 }, INK, 0.7));
  pen.draw(fill(way, CORD.tint));
  const turn = share * (travel.x + travel.y) * 2;
  pen.draw({ name: 'market/devices/pulley', x: way.x, y: way.y, turn });
  pen.draw({ name: 'market/devices/pulley', x: way.x + way.w, y: way.y + way.h, turn });
  const sway = CORD.swayTurn * wave(now, CORD.swayMs);
  pen.draw({ name: 'market/devices/wind_bell', x: x - 4, y: y + 12, turn: sway });
  pen.draw({ name: 'market/devices/wind_bell', x: x + px(length) + 4, y: y + 12, turn: sway });
  for (let tile = 0; tile < length; tile++) pen.draw({ name: 'market/devices/roof', x: x + px(tile), y });
  pen.draw({ name: 'market/devices/roof_end', x, y });
  pen.draw({ name: 'market/devices/roof_end', x: x + px(length), y, scaleX: -1 });
}

/** Lantern ledges and moving roofs. */
export function paintMarketDevices(picture: Picture): void {
  const { game, view } = picture;
  const { lanterns, roofs } = devicesOf(game);
  const clockTicks = game.world.run?.clockTicks ?? 0;
  for (const lantern of lanterns) {
    const { column, row, length } = lantern;
    if (isShown(view, column, row, column + length, row)) paintLantern(picture, lantern, clockTicks);
  }
  for (const roof of roofs) {
    const { column, row, length, travel } = roof;
    const [left, top] = [column + Math.min(0, travel.x), row + Math.min(0, travel.y)];
    // The hero is drawn between the last tick and this one, and the roof must stay under the feet.
    if (isShown(view, left, top, left + length + Math.abs(travel.x), top + Math.abs(travel.y)))
      paintRoof(picture, roof, clockTicks - 1 + game.clock.alpha);
  }
}
