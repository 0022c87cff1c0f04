import { maxLevelOf, WEAPON } from '../../content/index.ts';
import type { Avatar, Build, HeldCard } from '../../entities/index.ts';
import { weaponPicture } from '../../platform/art.ts';
import type { Point } from '../../rules/geometry.ts';
import { ticks } from '../../rules/units.ts';
import { awaitingChest, cardOf, heroOf, writtenLevel } from '../../systems/queries/index.ts';
import { lookOf } from '../actors/heroLook.ts';
import { GOLD, INK, JADE, SLATE } from '../paint/colours.ts';
import { progress, wave } from '../paint/easing.ts';
import type { Picture } from '../paint/picture.ts';
import { fill, glow } from '../paint/shapes.ts';
import { span } from '../scenery/grid.ts';
import type { SlotFlashes } from './slotFlashes.ts';

const SLOT = { pitch: 42, inside: 34, aboveBottom: 38, pipsBelow: 26, pipPitch: 7.6 };
const SLOT_GLOW = { w: 104, h: 104 };
const BECKON_MS = 1000;
/** A shade that came and went faster than this would only flicker. */
const STEADY_BELOW_MS = 600;

/** `waiting` is the share of its cooldown that is left. `shownAs` is its awakening, once it has one. */
type Slot = (HeldCard & { waiting: number; shownAs?: string; awaitsChest?: boolean }) | null;

function slotsOf({ game }: Picture, { weaponLevel, actives, passives }: Build, { swing }: Avatar): Slot[] {
  const { content } = game;
  const { combat, growth } = content.rules;
  const ripe = awaitingChest(game);
  return [
    { id: WEAPON, level: weaponLevel, waiting: swing ? 1 - progress(swing.ticks, ticks(combat.attackIntervalMs)) : 0 },
    ...span(0, growth.slots.actives).map((index) => {
      const held = actives[index];
      if (!held) return null;
      const { cooldownMs } = writtenLevel(content.actives.get(held.id), held);
      return {
        ...held,
        waiting: cooldownMs < STEADY_BELOW_MS ? 0 : progress(held.cooldownTicks, ticks(cooldownMs)),
        shownAs: held.awakened ? cardOf(game, held).id : undefined,
        awaitsChest: ripe.includes(held.id),
      };
    }),
    ...passives.map((held) => ({ ...held, waiting: 0 })),
  ];
}

function iconOf({ game }: Picture, card: string): string {
  return card === WEAPON ? weaponPicture(lookOf(game.content, heroOf(game)).mainHand) : `icons/${card}`;
}

function paintPips({ pen, game }: Picture, { id, level }: HeldCard, { x, y }: Point): void {
  const levels = maxLevelOf(game.content, id);
  for (const pip of span(0, levels)) {
    const name = pip < level ? 'icons/level_full' : 'icons/level_empty';
    pen.draw({ name, x: x + (pip - (levels - 1) / 2) * SLOT.pipPitch, y: y + SLOT.pipsBelow });
  }
}

/** One that the next chest will awaken pulses, with a chest bobbing over it. An awakened one is framed in gold. */
function paintSlot(picture: Picture, slot: Slot, at: Point, flashes: SlotFlashes): void {
  const { pen, now } = picture;
  const { x, y } = at;
  if (!slot) {
    pen.draw({ name: 'fx/empty_slot', x, y, tint: SLATE });
    return;
  }
  const flash = flashes.of(slot.id, now);
  const beckon = wave(now, BECKON_MS);
  pen.draw(glow(at, SLOT_GLOW, slot.awaitsChest ? JADE : GOLD, slot.awaitsChest ? 0.7 + 0.3 * beckon : flash));
  pen.draw({ name: 'icons/slot', x, y });
  const scale = 1 + 0.25 * Math.max(flash, progress(slot.waiting - 0.88, 0.12));
  pen.draw({ name: iconOf(picture, slot.shownAs ?? slot.id), x, y, scale });
  if (slot.waiting > 0) {
    const shade = { x: x - SLOT.inside / 2, y: y - SLOT.inside / 2, w: SLOT.inside, h: SLOT.inside * slot.waiting };
    pen.draw(fill(shade, INK, 0.5));
  }
  if (slot.shownAs) {
    pen.draw({ name: 'fx/slot_awakened', x, y });
    pen.draw({ name: 'icons/awakening', x, y: y + SLOT.pipsBelow - 1, scale: 0.6 });
  } else paintPips(picture, slot, at);
  if (slot.awaitsChest) pen.draw({ name: 'objects/chest', x, y: y - SLOT.inside / 2 + 1.5 * beckon, scale: 0.65 });
}

/** The weapon, the actives and the passives held, in the middle of the bottom edge and clear of the thumbs. Returns their left edge. */
export function paintSlots(picture: Picture, build: Build, avatar: Avatar, flashes: SlotFlashes): number {
  const { view } = picture;
  const slots = slotsOf(picture, build, avatar);
  for (const [index, slot] of slots.entries()) {
    const x = view.w / 2 + (index - (slots.length - 1) / 2) * SLOT.pitch;
    paintSlot(picture, slot, { x, y: view.h - SLOT.aboveBottom }, flashes);
  }
  return (view.w - slots.length * SLOT.pitch) / 2;
}
