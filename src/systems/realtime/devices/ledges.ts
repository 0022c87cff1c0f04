import type { Stretch } from '../../../content/index.ts';
import { TILES } from '../../../content/index.ts';
import type { Ledge, LevelMap } from '../../../entities/index.ts';
import { px, ticks, tileOf } from '../../../rules/units.ts';
import { heroBox } from '../../place/movement/index.ts';
import { emit, type Play } from '../../sim.ts';

function crumblesAt({ rows, firstColumn }: LevelMap, column: number, row: number): boolean {
  return rows[row]?.[column - firstColumn] === TILES.crumble;
}

/** The whole run of crumbling tiles that this one belongs to. */
function ledgeAt(map: LevelMap, column: number, row: number): Ledge | null {
  if (!crumblesAt(map, column, row)) return null;
  let [first, last] = [column, column];
  while (crumblesAt(map, first - 1, row)) first--;
  while (crumblesAt(map, last + 1, row)) last++;
  return { column: first, row, length: last - first + 1, fallen: false, ticks: 0 };
}

export function middleOfLedge({ column, row, length }: Stretch): { x: number; y: number } {
  return { x: px(column + length / 2), y: px(row) };
}

function crack(play: Play): void {
  const { place } = play;
  if (!place.avatar.body.grounded) return;
  const feet = heroBox(play);
  const row = tileOf(feet.y + feet.h);
  const found = ledgeAt(place.map, tileOf(feet.x), row) ?? ledgeAt(place.map, tileOf(feet.x + feet.w), row);
  if (!found || place.ledges.some(({ column, row }) => column === found.column && row === found.row)) return;
  place.ledges.push(found);
  emit(play, 'ledgeCracked', middleOfLedge(found));
}

/** A ledge cracks under the hero, falls a moment later, and always comes back. */
export function crumbleLedges(play: Play): void {
  const { place } = play;
  const { holdsMs, goneMs } = play.content.rules.devices.crumble;
  crack(play);
  for (const ledge of place.ledges) {
    // A lantern's ledge keeps its own time.
    if (!crumblesAt(place.map, ledge.column, ledge.row)) continue;
    if (++ledge.ticks !== ticks(holdsMs)) continue;
    ledge.fallen = true;
    emit(play, 'ledgeFell', middleOfLedge(ledge));
  }
  if (place.ledges.length > 0) place.ledges = place.ledges.filter((ledge) => ledge.ticks < ticks(holdsMs + goneMs));
}
