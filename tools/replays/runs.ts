import { join } from 'node:path';
import type { RunOptions } from '../../src/bots/index.ts';
import { ROOT } from '../root.ts';

/** Between them: a whole act with its boss, a death, and commands of every kind, sound or not. */
export const COMMITTED: Record<string, RunOptions> = {
  'first-act': { seed: 'first act', bot: 'skilled', acts: 1 },
  'third-night': { seed: 'third night', bot: 'careless', night: 3 },
  nonsense: { seed: 'nonsense', bot: 'random' },
};

export function pathOf(name: string): string {
  return join(ROOT, 'tools/replays', `${name}.replay`);
}
