/** Turns a world of one format version, as plain data, into the next version's. */
export type Migration = (world: unknown) => unknown;

/** The first turns version 1 into 2, and so on. Only ever add to the end. */
const MIGRATIONS: readonly Migration[] = [];

export const FORMAT_VERSION = MIGRATIONS.length + 1;

export function migrate(world: unknown, version: number, migrations = MIGRATIONS): unknown {
  return migrations.slice(version - 1).reduce((older, migration) => migration(older), world);
}
