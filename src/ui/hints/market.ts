import { TILES } from '../../content/index.ts';
import type { Place } from '../../entities/index.ts';
import { tileOf } from '../../rules/units.ts';

const NEAR = { columns: 10, rows: 6 };

function isNear({ map, avatar: { body } }: Place, mark: string): boolean {
  const [column, row] = [tileOf(body.x) - map.firstColumn, tileOf(body.y)];
  return map.rows
    .slice(Math.max(0, row - NEAR.rows), row + NEAR.rows)
    .some((marks) => marks.slice(Math.max(0, column - NEAR.columns), column + NEAR.columns).includes(mark));
}

export function isByLantern({ place }: { place: Place }): boolean {
  return isNear(place, TILES.lantern) || isNear(place, TILES.lateLantern);
}

export function isByRoof({ place }: { place: Place }): boolean {
  return isNear(place, TILES.roof);
}

export function isByLedger({ place }: { place: Place }): boolean {
  return isNear(place, TILES.ledger);
}
