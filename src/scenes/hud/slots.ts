import { maxLevelOf, WEAPON } from '../../content/index.ts';
import type { Avatar, Build, HeldCard } from '../../entities/index.ts';
import { weaponPicture } from '../../platform/art.ts';
import type { Point } from '../../rules/geometry.ts';
import { ticks } from '../../rules/units.ts';
import { awaitingChest, buildSlotsOf, cardOf, heroOf, writtenLevel } from '../../systems/queries/index.ts';
import { lookOf } from '../actors/heroLook.ts';
import { GOLD, INK, JADE, SLATE } from '../paint/colours.ts';
import { progress, wave } from '../paint/easing.ts';
import { Memo } from '../paint/memo.ts';
import type { Picture } from '../paint/picture.ts';
import { fill, glow } from '../paint/shapes.ts';
import { span } from '../scenery/grid.ts';
import type { SlotFlashes } from './slotFlashes.ts';

const SLOT = { pitch: 42, inside: 34, aboveBottom: 38, pipsBelow: 26, pipPitch: 7.6 };
const SLOT_GLOW = { w: 104, h: 104 };
const BECKON_MS = 1000;
/** A shade that came and went faster than this would only flicker. */
const STEADY_BELOW_MS = 600;
const REFRESH_MS = 900;

/** What stays the same about a slot from frame to frame. `cools` is the held card, if its cooldown is shown. */
interface Slot extends HeldCard {
  icon: string;
  cools: { held: Build['actives'][number]; ticks: number } | null;
  isAwakened: boolean;
  awaitsChest: boolean;
}

function plainSlot({ id, level }: HeldCard, icon = `icons/${id}`): Slot {
  return { id, level, icon, cools: null, isAwakened: false, awaitsChest: false };
}

function slotsOf({ game }: Picture, { weaponLevel, actives, passives }: Build): (Slot | null)[] {
  const { content } = game;
  const ripe = awaitingChest(game);
  return [
    plainSlot({ id: WEAPON, level: weaponLevel }, weaponPicture(lookOf(content, heroOf(game)).mainHand)),
    ...span(0, buildSlotsOf(game).actives).map((index) => {
      const held = actives[index];
      if (!held) return null;
      const { cooldownMs } = writtenLevel(content.actives.get(held.id), held);
      const slot = plainSlot(held, `icons/${held.awakened ? cardOf(game, held).id : held.id}`);
      slot.cools = cooldownMs < STEADY_BELOW_MS ? null : { held, ticks: ticks(cooldownMs) };
      slot.isAwakened = Boolean(held.awakened);
      slot.awaitsChest = ripe.includes(held.id);
      return slot;
    }),
    ...passives.map((held) => plainSlot(held)),
  ];
}

/** The share of its cooldown that is left. */
function waitingOf({ game }: Picture, { id, cools }: Slot, { swing }: Avatar): number {
  if (cools) return progress(cools.held.cooldownTicks, cools.ticks);
  return id === WEAPON && swing ? 1 - progress(swing.ticks, ticks(game.content.rules.combat.attackIntervalMs)) : 0;
}

/** One that the next chest will awaken pulses. */
function paintFace({ pen, now }: Picture, slot: Slot, { x, y }: Point, waiting: number, flash: number): void {
  if (slot.awaitsChest) pen.draw(glow({ x, y }, SLOT_GLOW, JADE, 0.7 + 0.3 * wave(now, BECKON_MS)));
  else if (flash > 0) pen.draw(glow({ x, y }, SLOT_GLOW, GOLD, flash));
  pen.draw({ name: 'icons/slot', x, y });
  pen.draw({ name: slot.icon, x, y, scale: 1 + 0.25 * Math.max(flash, progress(waiting - 0.88, 0.12)) });
  const { inside } = SLOT;
  if (waiting > 0) pen.draw(fill({ x: x - inside / 2, y: y - inside / 2, w: inside, h: inside * waiting }, INK, 0.5));
  if (!slot.awaitsChest) return;
  pen.draw({ name: 'objects/chest', x, y: y - inside / 2 + 1.5 * wave(now, BECKON_MS), scale: 0.65 });
}

/** A pip for each level. An awakened one is framed in gold instead. */
function paintTrim({ pen, game }: Picture, slot: Slot | null, { x, y }: Point): void {
  if (!slot) pen.draw({ name: 'fx/empty_slot', x, y, tint: SLATE });
  else if (slot.isAwakened) {
    pen.draw({ name: 'fx/slot_awakened', x, y });
    pen.draw({ name: 'icons/awakening', x, y: y + SLOT.pipsBelow - 1, scale: 0.6 });
  } else {
    const levels = maxLevelOf(game.content, slot.id);
    for (const pip of span(0, levels)) {
      const name = pip < slot.level ? 'icons/level_full' : 'icons/level_empty';
      pen.draw({ name, x: x + (pip - (levels - 1) / 2) * SLOT.pipPitch, y: y + SLOT.pipsBelow });
    }
  }
}

/** The weapon, the actives and the passives held, in the middle of the bottom edge and clear of the thumbs. */
export class SlotsView {
  private readonly slots = new Memo<(Slot | null)[]>();

  /** Returns their left edge. */
  paint(picture: Picture, build: Build, avatar: Avatar, flashes: SlotFlashes): number {
    const { pen, view, game, now } = picture;
    // In a fight only a card's rise or a bow's last arrow changes them.
    const inputs = [build, game.screen, flashes.growths, heroOf(game).ammo === null, Math.floor(now / REFRESH_MS)];
    const slots = this.slots.of(inputs, () => slotsOf(picture, build));
    const left = (view.w - slots.length * SLOT.pitch) / 2;
    const placeOf = (index: number): Point => ({ x: left + (index + 0.5) * SLOT.pitch, y: view.h - SLOT.aboveBottom });
    slots.forEach((slot, index) => {
      if (slot) paintFace(picture, slot, placeOf(index), waitingOf(picture, slot, avatar), flashes.of(slot.id, now));
    });
    pen.keep(this, [slots, view.w, view.h], (kept) => {
      for (const [index, slot] of slots.entries()) paintTrim({ ...picture, pen: kept }, slot, placeOf(index));
    });
    return left;
  }
}
