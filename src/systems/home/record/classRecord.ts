import { countKey } from '../../../content/index.ts';
import type { Seen } from '../../sim.ts';

export const CLASS_RECORD = ['runs', 'wins', 'deepestAct', 'nightWon', 'mostVows', 'bestHaul'] as const;

export function classRecordOf({ world }: Seen, heroClass: string): number[] {
  return CLASS_RECORD.map((counter) => world.home.record.counts[countKey(counter, heroClass)] ?? 0);
}
