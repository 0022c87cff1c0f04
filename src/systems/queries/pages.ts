import type { Ledger } from '../../content/index.ts';
import { ledgersOf } from '../realtime/devices/index.ts';
import { ask, type Seen } from '../sim.ts';

export { pageOf, slapOf, wayOfPage } from '../realtime/devices/index.ts';

/** The map's open ledgers. */
export function openLedgersOf(seen: Seen): readonly Ledger[] {
  return ask<readonly Ledger[]>(seen, [], ledgersOf);
}
