import type { Content, ItemDef, Slot } from '../../../content/index.ts';
import type { CommandOf, Gear, Hero, Refusal } from '../../../entities/index.ts';
import { emit, type Stage } from '../../sim.ts';
import { settleAmmo, stow, takeOut, trimToMaximums } from '../hero/index.ts';
import { dropUnarmedWard } from './abilities.ts';

function holdsTwoHander({ items }: Content, { equipment: { mainHand } }: Hero): boolean {
  return mainHand !== undefined && items.get(mainHand.item).hands === 2;
}

export function whyNotWear(content: Content, hero: Hero, item: ItemDef): Refusal | null {
  if (!item.slot) return 'cannotEquip';
  if (hero.attributes.str < item.strength) return 'tooHeavy';
  return item.slot === 'offHand' && item.kind !== 'torch' && holdsTwoHander(content, hero) ? 'handsFull' : null;
}

/** The slots that wearing it would empty: its own, and the other hand where one of the two needs both. */
export function slotsTakenBy(content: Content, hero: Hero, item: ItemDef): Slot[] {
  const slots = item.slot ? [item.slot] : [];
  if (item.hands === 2) slots.push('offHand');
  if (item.slot === 'offHand' && holdsTwoHander(content, hero)) slots.push('mainHand');
  return slots;
}

function remove(content: Content, hero: Hero, slot: Slot): void {
  const gear = hero.equipment[slot];
  delete hero.equipment[slot];
  if (gear) stow(content, hero, { ...gear, count: 1 });
}

/** What it displaces goes to the bag. */
export function wear(content: Content, hero: Hero, { item, enchant }: Gear): void {
  const def = content.items.get(item);
  for (const slot of slotsTakenBy(content, hero, def)) remove(content, hero, slot);
  if (def.slot) hero.equipment[def.slot] = { item, enchant };
  settleAmmo(content, hero);
  dropUnarmedWard(content, hero);
  trimToMaximums(content, hero);
}

/** A blow that was on its way is spoilt, but its time still runs, so that changing weapons is no way to strike faster. */
function spoilSwing({ place: { avatar } }: Stage): void {
  if (avatar.swing) avatar.swing.spoilt = true;
}

export function equip(stage: Stage, { index }: CommandOf<'equip'>): Refusal | null {
  const { content, hero } = stage;
  const stack = hero.bag[index];
  if (!stack) return 'noSuchChoice';
  const item = content.items.get(stack.item);
  if (item.kind === 'ammo') hero.ammo = item.id;
  else {
    const refusal = whyNotWear(content, hero, item);
    if (refusal) return refusal;
    if (slotsTakenBy(content, hero, item).includes('mainHand')) spoilSwing(stage);
    takeOut(content, hero, stack);
    wear(content, hero, stack);
  }
  emit(stage, 'itemEquipped', { item: item.id, slot: item.slot ?? null });
  return null;
}

export function unequip(stage: Stage, { slot }: CommandOf<'unequip'>): Refusal | null {
  const { content, hero } = stage;
  const gear = hero.equipment[slot];
  if (!gear) return 'noSuchChoice';
  if (slot === 'mainHand') spoilSwing(stage);
  remove(content, hero, slot);
  dropUnarmedWard(content, hero);
  trimToMaximums(content, hero);
  emit(stage, 'itemUnequipped', { item: gear.item, slot });
  return null;
}

export function setHabit({ hero }: Stage, { habit, on }: CommandOf<'setHabit'>): Refusal | null {
  if (!Object.hasOwn(hero.habits, habit)) return 'noSuchChoice';
  hero.habits[habit] = on;
  return null;
}
