export { type Claim, claimSlot, onSlotClaimed } from './claims.ts';
export { SLOT_NAMES, type SlotName } from './database.ts';
export { type EntryWrite, type HistoryStore, openHistoryStore } from './historyStore.ts';
export { finishArriving, MOST_REPLACED, readReplaced, writeImport } from './imports.ts';
export { readLocal, SETTINGS_KEY, sweepLocal, writeLocal } from './local.ts';
export { askToPersist, isPersistent } from './persistence.ts';
export { isInApp, isInstalledInSafari, storageRisk } from './risk.ts';
export { type Damaged, openSlot, readDamaged, readSlot, type Slot, type SlotReading } from './slots.ts';
export { watchSuspension } from './suspension.ts';
