import type { Stretch } from './stretches.ts';
import { stretchesOf } from './stretches.ts';

/** The mark of an open ledger. Its spine is in the middle of each run. */
export const LEDGER_MARK = 'P';
/** Clear rows that a tossed hero needs over a ledger. */
export const LEDGER_HEADROOM = 7;
const SHORTEST = 4;

export type Ledger = Stretch;

export function ledgersIn(rows: readonly string[]): Ledger[] {
  return stretchesOf(rows, LEDGER_MARK);
}

/** Why a ledger's pages could not turn, or null. */
export function faultOfLedger(rows: readonly string[], { column, row, length }: Ledger, solid: string): string | null {
  if (length < SHORTEST || length % 2 !== 0) return `a ledger needs an even number of tiles, ${SHORTEST} or more`;
  const above = rows.slice(Math.max(0, row - LEDGER_HEADROOM), row);
  const isBlocked =
    row <= LEDGER_HEADROOM || above.some((marks) => marks.slice(column, column + length).includes(solid));
  return isBlocked ? `a ledger needs ${LEDGER_HEADROOM} rows clear of "${solid}" above it` : null;
}
