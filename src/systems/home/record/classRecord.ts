import type { Seen } from '../../sim.ts';
import { countOf } from './counting.ts';

export const CLASS_RECORD = ['runs', 'wins', 'deepestAct', 'nightWon', 'mostVows', 'bestHaul'] as const;

export function classRecordOf(seen: Seen, heroClass: string): number[] {
  return CLASS_RECORD.map((counter) => countOf(seen, counter, heroClass));
}
