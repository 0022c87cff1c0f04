export { type Archive, type Filing, openArchive } from './archive.ts';
export { readLocal, SETTINGS_KEY, sweepLocal, writeLocal } from './local.ts';
export { askToPersist, type Damaged, openSlot, type Slot, type SlotName } from './slots.ts';
