import type { Motif } from './motifs.ts';

export interface CardLook {
  /** The hero dashes in with the weapon. */
  lunges?: true;
  /** As it is played, and whenever a Power or a promise of it fires. */
  cast?: Motif;
  /** As it is played, and only then. */
  entrance?: Motif;
  /** What it conjures keeps its place while its Power or its promise lasts. */
  stays?: true;
  /** As it is played, at each monster that it gives a status to. */
  atFoes?: Motif;
  /** At each blow that it deals, however late. */
  blow?: Motif;
}
