import type { Content } from '../../../content/index.ts';

/** What these vows add to the pay. */
export function vowPercent({ vows }: Content, taken: readonly string[]): number {
  return taken.reduce((sum, id) => sum + vows.get(id).payPercent, 0);
}
