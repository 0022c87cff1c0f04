import type { SlotName } from './database.ts';
import { onLocalChange, readLocal, writeLocal } from './local.ts';

/** A tab's hold on a slot. The tab that claimed it last has it. */
export interface Claim {
  /** It asks storage and answers at once, so it also serves a tab that has been asleep, or is closing. */
  isLost(): boolean;
}

function keyOf(slot: SlotName): string {
  return `claim/${slot}`;
}

/** Where `localStorage` will not take the claim it is never lost, and the slot's revision alone guards the save. */
export function claimSlot(slot: SlotName): Claim {
  const token = crypto.getRandomValues(new Uint32Array(2)).join('-');
  const isStored = writeLocal(keyOf(slot), token);
  return { isLost: () => isStored && (readLocal(keyOf(slot)) ?? token) !== token };
}

/** Calls back when another tab claims the slot. */
export function onSlotClaimed(slot: SlotName, callback: () => void): void {
  onLocalChange(keyOf(slot), callback);
}
