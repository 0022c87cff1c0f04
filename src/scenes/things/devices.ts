import { TILES } from '../../content/index.ts';
import type { Ledge, Place } from '../../entities/index.ts';
import { boxAround, distance, inflate, type Point } from '../../rules/geometry.ts';
import { px, TICK_MS, TILE, tileCentre } from '../../rules/units.ts';
import { logsOf } from '../../systems/queries/index.ts';
import { BLOCK, DANGER } from '../paint/colours.ts';
import { noise, progress, wave, wrap } from '../paint/easing.ts';
import type { Picture } from '../paint/picture.ts';
import { fill, glow } from '../paint/shapes.ts';
import { cellsOf, span, tileAt } from '../scenery/grid.ts';

/** While a ledge is gone its ghost stays, so that the way across can still be planned. */
const CRUMBLE = { shakePx: 2, fallMs: 520, fallPx: 150, backMs: 260, ghost: 0.18 };
const DRAUGHT = { riseMs: 520, tiles: 3, wash: 0.16 };
const ROPE_ART_PX = 32;

function paintStone({ pen, game, now }: Picture, region: string, column: number, row: number, ledge?: Ledge): void {
  const whole = { name: `${region}/tiles/crumble`, x: px(column), y: px(row) };
  if (!ledge) {
    pen.draw(whole);
    return;
  }
  const { holdsMs, goneMs } = game.content.rules.devices.crumble;
  const ms = (ledge.ticks + game.clock.alpha) * TICK_MS;
  const cracked = { ...whole, name: `${region}/tiles/crumble_cracked` };
  if (!ledge.fallen) {
    const shake = CRUMBLE.shakePx * (0.4 + progress(ms, holdsMs));
    const own = now + column * 23;
    pen.draw({ ...cracked, x: whole.x + shake * wave(own, 70), y: whole.y + 0.5 * shake * wave(own, 47) });
    return;
  }
  const luck = noise(column, row);
  const fallen = progress(ms - holdsMs, CRUMBLE.fallMs * (0.7 + 0.3 * luck));
  const back = progress(ms - holdsMs - goneMs + CRUMBLE.backMs, CRUMBLE.backMs);
  pen.draw({ ...whole, alpha: Math.max(CRUMBLE.ghost, back ** 2) });
  pen.draw({
    ...cracked,
    y: whole.y + CRUMBLE.fallPx * fallen ** 2,
    turn: (luck - 0.5) * fallen,
    alpha: 1 - fallen ** 3,
  });
}

/** A streak starts from every few tiles and fades as it rises, so none shows above the draught's top. */
function paintUpdraft({ pen, now }: Picture, { map }: Place, column: number, row: number): void {
  const liftsAt = (dy: number): boolean => tileAt(map, column, row + dy) === TILES.updraft;
  const x = tileCentre(column);
  pen.draw(fill({ x: px(column), y: px(row), w: TILE, h: TILE }, BLOCK, DRAUGHT.wash * (liftsAt(-1) ? 1 : 0.5)));
  if (!liftsAt(1)) pen.draw({ name: 'objects/vent', x, y: px(row + 1) });
  if (!liftsAt(-1) || !liftsAt(-2)) return;
  const risen = wrap(now / DRAUGHT.riseMs + noise(column, row), 1);
  const [y, alpha] = [px(row - risen), Math.sin(risen * Math.PI)];
  if ((row + column) % DRAUGHT.tiles === 0)
    pen.draw({ name: 'fx/arrow', x, y, turn: -Math.PI / 2, scale: 0.7, alpha: 0.8 * alpha });
  else pen.draw({ name: 'fx/updraft', x, y, alpha: 0.8 * alpha });
}

/** The log stays level, as the box in which it hurts does. */
function paintLog({ pen, game }: Picture, pivot: Point, log: Point): void {
  const { sizePx } = game.content.rules.devices.log;
  const length = distance(pivot, log);
  const turn = Math.atan2(pivot.x - log.x, log.y - pivot.y);
  for (let along = 0; along < length - 1; along += ROPE_ART_PX) {
    pen.draw({ name: 'objects/rope', x: pivot.x - Math.sin(turn) * along, y: pivot.y + Math.cos(turn) * along, turn });
  }
  pen.draw({ name: 'objects/pivot', ...pivot });
  pen.draw(glow(log, inflate(boxAround(log, sizePx), 44), DANGER, 0.5));
  pen.draw({ name: 'objects/log', ...log, scaleX: 1.08, scaleY: 1.2, tint: DANGER });
  pen.draw({ name: 'objects/log', ...log });
}

/** Crumbling ledges, updrafts and swinging logs: the parts of the terrain that move. */
export function paintDevices(picture: Picture, place: Place): void {
  const { game, view } = picture;
  const { map, ledges } = place;
  const { left, top, right, bottom } = cellsOf(inflate(view, px(2)));
  const columns = span(left, right);
  for (const row of span(top, bottom)) {
    const tiles = map.rows[row];
    if (!tiles?.includes(TILES.updraft) && !tiles?.includes(TILES.crumble)) continue;
    for (const column of columns) {
      const tile = tileAt(map, column, row);
      if (tile === TILES.updraft) paintUpdraft(picture, place, column, row);
      if (tile !== TILES.crumble) continue;
      const ledge = ledges.find(
        (each) => each.row === row && column >= each.column && column < each.column + each.length,
      );
      paintStone(picture, map.region, column, row, ledge);
    }
  }
  for (const { pivot, log } of logsOf(game, game.clock.alpha)) paintLog(picture, pivot, log);
}
