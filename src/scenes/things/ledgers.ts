import { LEDGER_HEADROOM, type Ledger } from '../../content/index.ts';
import type { Ledge, Place } from '../../entities/index.ts';
import { px, TICK_MS } from '../../rules/units.ts';
import { devicesOf, pageOf, slapOf, wayOfPage } from '../../systems/queries/index.ts';
import { PAPER } from '../paint/colours.ts';
import { progress } from '../paint/easing.ts';
import type { Picture } from '../paint/picture.ts';
import { fade } from '../paint/shapes.ts';

/** The drawings are of a right half that is `tiles` long. A trodden page lifts by `stir` radians before it turns. */
const HALF = { tiles: 4, stir: 0.1, gust: 0.3 };
/** Thinner leaves follow the page, each later by a share of the turn. */
const LEAVES = [
  { lag: 0.3, alpha: 0.35 },
  { lag: 0.15, alpha: 0.6 },
  { lag: 0, alpha: 1 },
];

function paintPage({ pen, game }: Picture, ledger: Ledger, page: Ledge): void {
  const { holdsMs, turnMs } = game.content.rules.devices.page;
  const ms = (page.ticks + game.clock.alpha) * TICK_MS;
  const way = wayOfPage(ledger, page);
  const [x, y] = [px(ledger.column + page.length), px(ledger.row)];
  const turned = progress(ms - holdsMs, turnMs);
  const stir = HALF.stir * progress(ms, holdsMs);
  const area = slapOf(game.content, ledger, page);
  pen.draw(
    fade({ x: area.x, y, w: area.w, h: area.h - px(1) }, PAPER, HALF.gust * progress(ms, holdsMs + turnMs), 'top'),
  );
  for (const { lag, alpha } of LEAVES) {
    const turn = way * (stir + (Math.PI - stir) * progress(turned - lag, 1 - lag));
    pen.draw({ name: 'court/devices/page', x, y, turn, alpha, scaleX: (-way * page.length) / HALF.tiles });
  }
}

/** Open ledgers, and the pages that turn in them. */
export function paintLedgers(picture: Picture, place: Place): void {
  const { pen, game, view } = picture;
  for (const ledger of devicesOf(game).ledgers) {
    const { column, row, length } = ledger;
    if (px(column + length + 1) < view.x || px(column - 1) > view.x + view.w) continue;
    if (px(row + LEDGER_HEADROOM) < view.y || px(row - LEDGER_HEADROOM) > view.y + view.h) continue;
    const [x, y, scaleX] = [px(column + length / 2), px(row), length / 2 / HALF.tiles];
    pen.draw({ name: 'court/devices/ledger', x, y, scaleX });
    pen.draw({ name: 'court/devices/ledger', x, y, scaleX: -scaleX });
    pen.draw({ name: 'court/devices/spine', x, y });
    const page = pageOf(place, ledger);
    if (page) paintPage(picture, ledger, page);
  }
}
