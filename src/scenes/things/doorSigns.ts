import type { Door, Place } from '../../entities/index.ts';
import { centreOf, contains, inflate, type Point } from '../../rules/geometry.ts';
import { px, TICK_MS } from '../../rules/units.ts';
import { type SignedDoor, signedDoors } from '../../systems/queries/index.ts';
import { insideHud, POINTER_PX, paintPointer } from '../hud/edgePoint.ts';
import { GOLD, LANTERN_LIGHT, PAPER } from '../paint/colours.ts';
import { mix, progress, wave } from '../paint/easing.ts';
import type { Picture } from '../paint/picture.ts';
import { glow } from '../paint/shapes.ts';

/** From the middle of a doorway into its room. */
const INWARD = {
  left: { x: px(2), y: -px(1.8) },
  right: { x: -px(2), y: -px(1.8) },
  top: { x: 0, y: px(2.2) },
  bottom: { x: 0, y: -px(3.4) },
};
const ICON_SCALE = 1.7;
/** A rule's icon hangs on the sign's lower corner. */
const RULE = { x: 25, y: 17, scale: 1.9 };
const NAME = { below: 50, size: 16, serif: true, colour: GOLD, align: 0.5 };
/** Pointers keep inside the HUD. */
const MARGIN = { side: 96, top: 128, bottom: 108 };
const DESCENT = { fromPx: 170, toPx: 30 };

function signAt({ side, rect }: Door): Point {
  const { x, y } = centreOf(rect);
  return { x: x + INWARD[side].x, y: y + INWARD[side].y };
}

function paintSign({ pen, now, language, comfort }: Picture, { door, sign: { prize, rule } }: SignedDoor): void {
  const { x, y: level } = signAt(door);
  const y = level + (comfort.reducedMotion ? 0 : 2 * wave(now, 2400));
  pen.draw(glow({ x, y }, { w: 150, h: 150 }, LANTERN_LIGHT, 0.4));
  pen.draw({ name: 'objects/door_sign', x, y });
  pen.draw({ name: prize ? `icons/prize_${prize}` : 'icons/room_horde', x, y: y + 1, scale: ICON_SCALE });
  if (rule) pen.draw({ name: `icons/rule_${rule}`, x: x + RULE.x, y: y + RULE.y, scale: RULE.scale });
  const names = [prize && `prize.${prize}`, rule && `roomRule.${rule}.name`].flatMap((key) =>
    key ? language.t(key) : [],
  );
  if (names.length > 0) pen.write(names.join(' · '), { x, y: level + NAME.below }, NAME);
}

/** By each door that leads to a horde: its prize and its rule. */
export function paintDoorSigns(picture: Picture, place: Place): void {
  if (picture.game.screen === 'duel') return;
  for (const signed of signedDoors(place)) paintSign(picture, signed);
}

/** In the HUD: the way to each sign that is off the screen, so that both sides of a fork show at once. */
export function paintDoorPointers(picture: Picture, place: Place): void {
  const { game, view } = picture;
  for (const { door, sign } of signedDoors(place)) {
    const target = game.viewport.toScreen(signAt(door));
    if (!sign.prize || contains(inflate(view, -POINTER_PX), target)) continue;
    paintPointer(picture, `icons/prize_${sign.prize}`, insideHud(picture, MARGIN), target);
  }
}

/** A secured room's prize comes down to the hero. */
export function paintPrizeDue({ pen, game }: Picture, { prizeDue }: Place, feet: Point): void {
  if (!prizeDue) return;
  const left = progress(prizeDue.ticksLeft * TICK_MS, game.content.rules.encounters.prizeMs);
  const at = { x: feet.x, y: feet.y - mix(DESCENT.toPx, DESCENT.fromPx, Math.sqrt(left)) };
  pen.draw(glow(at, { w: 160, h: 160 }, PAPER, 0.6));
  pen.draw({ name: `icons/prize_${prizeDue.prize}`, ...at, scale: mix(1.2, 2.6, left) });
}
