import type { World } from '../../entities/index.ts';
import { readLocal, writeLocal } from '../../platform/storage/index.ts';

const KEY = 'remindedAt';
/** Well inside the seven days after which Safari erases storage. */
const REST_MS = 24 * 3_600_000;

/** The ready-made hero, as yet with nothing earned, can be had again by pressing Play. */
export function hasSomethingToLose({ home }: World): boolean {
  return !home.guest && (home.bank > 0 || home.heroes.some(({ name, xp }) => name !== '' || xp > 0));
}

/** Whether the player has not been shown how to keep their progress in the last day. A clock set back counts as that. */
export function isReminderDue(now: number): boolean {
  const last = readLocal(KEY);
  return typeof last !== 'number' || now < last || now - last >= REST_MS;
}

export function noteReminded(now: number): void {
  writeLocal(KEY, now);
}
