import { type Content, LEDGER_HEADROOM, type Ledger } from '../../../content/index.ts';
import type { Body, Ledge, Place } from '../../../entities/index.ts';
import { clamp, type Rect } from '../../../rules/geometry.ts';
import { px, TILE, ticks } from '../../../rules/units.ts';
import { emit, type Play } from '../../sim.ts';
import { targetsIn, woundMonster } from '../combat/index.ts';
import { devicesIn } from './devices.ts';
import { middleOfLedge } from './ledges.ts';

/** The half of a ledger whose page has been trodden on. It is listed as a ledge that never falls, and so is saved. */
export function pageOf({ ledges }: Place, { column, row, length }: Ledger): Ledge | null {
  for (const ledge of ledges) {
    if (ledge.row === row && ledge.column >= column && ledge.column < column + length) return ledge;
  }
  return null;
}

/** 1 if the page turns to the right, and -1 if to the left. */
export function wayOfPage(ledger: Ledger, page: Ledge): number {
  return page.column === ledger.column ? 1 : -1;
}

/** Where the page comes down: the other half, and the air under it. */
export function slapOf({ rules }: Content, ledger: Ledger, page: Ledge): Rect {
  const column = page.column + wayOfPage(ledger, page) * page.length;
  return { x: px(column), y: px(page.row - 1), w: px(page.length), h: px(1 + rules.devices.page.reach) };
}

function isOver({ x }: Body, { column, length }: Ledger): boolean {
  return x >= px(column) && x < px(column + length);
}

function standsOn(body: Body, stretch: Ledger): boolean {
  return body.grounded && Math.abs(body.y - px(stretch.row)) < 1 && isOver(body, stretch);
}

function tread({ place }: Play, { column, row, length }: Ledger): void {
  const half = length / 2;
  const isLeft = place.avatar.body.x < px(column + half);
  place.ledges.push({ column: isLeft ? column : column + half, row, length: half, fallen: false, ticks: 0 });
}

function toss(play: Play, page: Ledge): void {
  const { body } = play.place.avatar;
  emit(play, 'pageTurned', middleOfLedge(page));
  if (!standsOn(body, page)) return;
  body.vy = -px(play.content.rules.devices.page.tossSpeed);
  body.grounded = false;
}

/** The hero is borne only over the ledger, where `check` has proved that there is no wall. */
function waft({ place }: Play, ledger: Ledger, by: number): void {
  const { body } = place.avatar;
  const height = px(ledger.row) - body.y;
  if (body.grounded || height < 0 || height > px(LEDGER_HEADROOM - 2) || !isOver(body, ledger)) return;
  const [left, right] = [px(ledger.column) + TILE / 2, px(ledger.column + ledger.length) - TILE / 2];
  body.x = clamp(body.x + by, Math.min(body.x, left), Math.max(body.x, right));
}

function slap(play: Play, ledger: Ledger, page: Ledge): void {
  const { content, place } = play;
  const area = slapOf(content, ledger, page);
  const { damage } = content.rules.devices.page;
  place.ledges.splice(place.ledges.indexOf(page), 1);
  emit(play, 'pageFell', { x: area.x + area.w / 2, y: px(page.row) });
  for (const monster of targetsIn(play, area)) woundMonster(play, monster, { damage, by: 'monster', pastShield: true });
}

/** A page that is trodden on turns a moment later. It tosses the hero over the spine, and comes down on the monsters there. */
export function turnPages(play: Play): void {
  const { place } = play;
  const { holdsMs, turnMs } = play.content.rules.devices.page;
  for (const ledger of devicesIn(play).ledgers) {
    const page = pageOf(place, ledger);
    if (!page) {
      if (standsOn(place.avatar.body, ledger)) tread(play, ledger);
      continue;
    }
    const turned = ++page.ticks - ticks(holdsMs);
    if (turned === 0) toss(play, page);
    else if (turned >= ticks(turnMs)) slap(play, ledger, page);
    else if (turned > 0) waft(play, ledger, (wayOfPage(ledger, page) * px(page.length)) / ticks(turnMs));
  }
}
