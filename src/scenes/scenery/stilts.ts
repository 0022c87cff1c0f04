import type { LevelMap } from '../../entities/index.ts';
import { px, tileOf } from '../../rules/units.ts';
import type { Stamp } from '../paint/pen.ts';
import { fill } from '../paint/shapes.ts';
import { groundRow } from './grid.ts';
import { platforms } from './surfaces.ts';

const STILT = { w: 4, inPx: 14, belowPx: 6, tint: 0x1c1c1c, alpha: 0.6 };

/** Out of doors a platform has no wall to hang from, so a pole holds up each end. */
export function stiltsOf(map: LevelMap): Stamp[] {
  const { firstColumn: left, rows } = map;
  const cells = { left, top: 0, right: left + (rows[0]?.length ?? 0), bottom: rows.length };
  return platforms(map, cells).flatMap(({ row, from, to }) =>
    [px(from) + STILT.inPx, px(to) - STILT.inPx - STILT.w].map((x) => {
      const y = px(row) + STILT.belowPx;
      return fill({ x, y, w: STILT.w, h: px(groundRow(map, tileOf(x))) - y }, STILT.tint, STILT.alpha);
    }),
  );
}
