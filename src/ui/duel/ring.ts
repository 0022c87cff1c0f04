import type { Duel } from '../../entities/index.ts';

/** The bell's one turn has been played, and real time is about to come back. */
export function isRingEnding(duel: Duel | null | undefined): boolean {
  return duel?.kind === 'bell' && duel.phase !== 'opening' && duel.phase !== 'hero';
}
