import { pictureOf } from '../../content/index.ts';
import type { Build } from '../../entities/index.ts';
import type { Point } from '../../rules/geometry.ts';
import { counterOf, emblemsOf, potionSlotsOf } from '../../systems/queries/index.ts';
import { GOLD, PAPER } from '../paint/colours.ts';
import type { Picture } from '../paint/picture.ts';
import { glow } from '../paint/shapes.ts';
import { span } from '../scenery/grid.ts';
import { HUD } from './layout.ts';
import type { SlotFlashes } from './slotFlashes.ts';

/** The rows after the first are short, to keep clear of the message line. */
const KEEPSAKE = { pitch: 27, scale: 0.8, firstRow: 8, perRow: 4 };
const COUNTER = { size: 12, colour: PAPER, align: 0.5 };

function paintKeepsake({ pen }: Picture, name: string, at: Point, flash: number): void {
  pen.draw(glow(at, { w: 70, h: 70 }, GOLD, flash));
  pen.draw({ name, x: at.x, y: at.y, scale: KEEPSAKE.scale * (1 + 0.55 * flash ** 2), flash: flash ** 3 });
}

/** The trait, gear and relics, in rows that run leftward from `right`. One that counts shows how far it has got. */
export function paintRelics(picture: Picture, flashes: SlotFlashes, right: number): void {
  const { pen, game, now } = picture;
  const inputs = [right, game.changes.revision, flashes.isAnyLit(now) && now];
  pen.keep(COUNTER, inputs, (kept) => paintRelicRows({ ...picture, pen: kept }, flashes, right));
}

function paintRelicRows(picture: Picture, flashes: SlotFlashes, right: number): void {
  const { pen, game, now } = picture;
  const { pitch, firstRow, perRow } = KEEPSAKE;
  for (const [index, id] of emblemsOf(game).entries()) {
    const over = index - firstRow;
    const [column, row] = over < 0 ? [index, 0] : [over % perRow, 1 + Math.floor(over / perRow)];
    const at = { x: right - (column + 0.5) * pitch, y: HUD.secondRowY + row * pitch };
    paintKeepsake(picture, pictureOf(game.content, id), at, flashes.of(id, now));
    const count = counterOf(game, id)?.count;
    if (count) pen.write(String(count), { x: at.x + 8, y: at.y + 8 }, COUNTER);
  }
}

/** The belt shows once there is something on it. */
export function paintPotions(picture: Picture, { potions }: Build, flashes: SlotFlashes, left: number): void {
  if (potions.length === 0) return;
  for (const index of span(0, potionSlotsOf(picture.game))) {
    const id = potions[index];
    const at = { x: left + (index + 0.5) * KEEPSAKE.pitch, y: HUD.secondRowY };
    paintKeepsake(picture, id ? `potions/${id}` : 'icons/potion_slot', at, id ? flashes.of(id, picture.now) : 0);
  }
}
