import { type Content, maxLevelOf, nth, WEAPON } from '../../content/index.ts';
import type { Avatar, Build, HeldCard } from '../../entities/index.ts';
import type { Point } from '../../rules/geometry.ts';
import { ticks } from '../../rules/units.ts';
import { heroOf } from '../../systems/queries.ts';
import { lookOf } from '../actors/heroLook.ts';
import { INK, SLATE } from '../paint/colours.ts';
import { progress } from '../paint/easing.ts';
import type { Picture } from '../paint/picture.ts';
import { fill } from '../paint/shapes.ts';
import { span } from '../scenery/grid.ts';

const SLOT = { pitch: 45, inside: 34, aboveBottom: 38, pipsBelow: 26, pipPitch: 7.6 };

/** `waiting` is the share of its cooldown that is left. */
type Slot = (HeldCard & { waiting: number }) | null;

function slotsOf(content: Content, { weaponLevel, actives, passives }: Build, { swing }: Avatar): Slot[] {
  const { combat, growth } = content.rules;
  return [
    { id: WEAPON, level: weaponLevel, waiting: swing ? 1 - progress(swing.ticks, ticks(combat.attackIntervalMs)) : 0 },
    ...span(0, growth.slots.actives).map((index) => {
      const held = actives[index];
      if (!held) return null;
      const { cooldownMs } = nth<{ cooldownMs: number }>(content.actives.get(held.id).levels, held.level);
      return { ...held, waiting: progress(held.cooldownTicks, ticks(cooldownMs)) };
    }),
    ...passives.map((held) => ({ ...held, waiting: 0 })),
  ];
}

/** The weapon's slot shows what is in the hand, or a fist. */
function iconOf({ game }: Picture, card: string): string {
  if (card !== WEAPON) return `icons/${card}`;
  const { mainHand } = lookOf(game.content, heroOf(game));
  return mainHand ? `items/${mainHand}` : 'icons/strength';
}

function paintSlot(picture: Picture, slot: Slot, { x, y }: Point): void {
  const { pen, game } = picture;
  if (!slot) {
    pen.draw({ name: 'fx/empty_slot', x, y, tint: SLATE });
    return;
  }
  pen.draw({ name: 'icons/slot', x, y });
  pen.draw({ name: iconOf(picture, slot.id), x, y, scale: 1 + 0.25 * progress(slot.waiting - 0.88, 0.12) });
  if (slot.waiting > 0) {
    const shade = { x: x - SLOT.inside / 2, y: y - SLOT.inside / 2, w: SLOT.inside, h: SLOT.inside * slot.waiting };
    pen.draw(fill(shade, INK, 0.5));
  }
  const levels = maxLevelOf(game.content, slot.id);
  for (const pip of span(0, levels)) {
    const name = pip < slot.level ? 'icons/level_full' : 'icons/level_empty';
    pen.draw({ name, x: x + (pip - (levels - 1) / 2) * SLOT.pipPitch, y: y + SLOT.pipsBelow });
  }
}

/** The weapon, the actives and the passives held, in the middle of the bottom edge and clear of the thumbs. */
export function paintSlots(picture: Picture, build: Build, avatar: Avatar): void {
  const { view, game } = picture;
  const slots = slotsOf(game.content, build, avatar);
  for (const [index, slot] of slots.entries()) {
    paintSlot(picture, slot, {
      x: view.w / 2 + (index - (slots.length - 1) / 2) * SLOT.pitch,
      y: view.h - SLOT.aboveBottom,
    });
  }
}
