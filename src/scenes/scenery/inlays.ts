import type { LevelMap } from '../../entities/index.ts';
import { px } from '../../rules/units.ts';
import { grey } from '../paint/colours.ts';
import { noise } from '../paint/easing.ts';
import type { Stamp } from '../paint/pen.ts';
import { airShare, isOpenCountry, span } from './grid.ts';

/** Rock is cut into square plots of this many tiles, each with at most one inlay. */
export const INLAY_PLOT = 4;
const INLAY = { wide: 3, high: 2, shade: 0.8 };
const SHARE = { rock: 0.42, soil: 0.6 };

/** What is buried in the plot that begins at this tile. It keeps a tile of rock all round, so it never looks like a way in. */
export function inlayAt(map: LevelMap, left: number, top: number, names: readonly string[]): Stamp[] {
  const [across, down] = [left / INLAY_PLOT, top / INLAY_PLOT];
  // Stepping through the list keeps two of a kind apart.
  const name = names.at((across + 2 * down) % names.length);
  if (!name || noise(left, top, 2) > SHARE[isOpenCountry(map) ? 'soil' : 'rock']) return [];
  const column = left + Math.floor(noise(left, top, 3) * (INLAY_PLOT - INLAY.wide + 1));
  const row = span(top, top + INLAY_PLOT - INLAY.high + 1).find(
    (y) =>
      airShare(map, { left: column - 1, top: y - 1, right: column + INLAY.wide + 1, bottom: y + INLAY.high + 1 }) === 0,
  );
  return row === undefined ? [] : [{ name, x: px(column), y: px(row), tint: grey(INLAY.shade) }];
}
