import { actIds } from './steps/actIds.ts';
import { cardVocabulary } from './steps/cardVocabulary.ts';
import { carriedBell } from './steps/carriedBell.ts';
import { firstEcho } from './steps/firstEcho.ts';
import { phasesAndZones } from './steps/phasesAndZones.ts';
import type { MigrationStep } from './steps/step.ts';

/** From format 1 to 2, in order. Each step has a file in `steps/`. */
const TO_FORMAT_2: readonly MigrationStep[] = [
  // One step a line.
  cardVocabulary,
  actIds,
  phasesAndZones,
  carriedBell,
  firstEcho,
];

/** The first turns format 1 into 2, and so on. The steps to a format that has been released never change. */
const MIGRATIONS = [TO_FORMAT_2];

export const FORMAT_VERSION = MIGRATIONS.length + 1;

/** Brings a world, as plain data, up to today's format. What is given is left as it was. */
export function migrate(world: unknown, version: number, migrations = MIGRATIONS): unknown {
  const migrated = structuredClone(world);
  for (const step of migrations.slice(version - 1).flat()) step(migrated);
  return migrated;
}
