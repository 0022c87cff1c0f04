import type { Digest } from './digest.ts';

/** How long things took in one act, over all the runs. The bell's duels are with the wounded, and are left out. */
export function lengthsIn(digests: readonly Digest[], act: number) {
  const acts = digests.flatMap(({ acts }) => acts[act - 1] ?? []);
  return {
    roomSeconds: acts.flatMap(({ roomSeconds }) => roomSeconds),
    duelTurns: acts.flatMap(({ duels }) => duels.filter(({ kind }) => kind !== 'bell').map(({ turns }) => turns)),
    actMinutes: acts.flatMap(({ seconds }) => (seconds === null ? [] : seconds / 60)),
  };
}

/** How far a run got before its first death. Unlike a win rate, it still tells runs apart where none is won. */
export function roomsSecured({ acts, falls }: Digest): number {
  return falls[0]?.rooms ?? acts.flatMap(({ roomSeconds }) => roomSeconds).length;
}
