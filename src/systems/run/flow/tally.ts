import type { Play } from '../../sim.ts';

export function countTime({ run }: Play): void {
  run.ticks += 1;
}

/** The act's clock runs only in real time. */
export function runClock({ run }: Play): void {
  run.clockTicks += 1;
}

export function countKill({ run }: Play): void {
  run.kills += 1;
}
