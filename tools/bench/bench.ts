export type Target = { atLeast: number } | { atMost: number };

/** One row of the table. */
export interface Figure {
  name: string;
  /** The work and its baseline, both in `unit`, and both measured in this run unless the baseline is a fixed budget. */
  measured: number;
  baseline: number;
  unit: string;
  /** Whichever way up the target is stated: times faster for `atLeast`, times the cost for `atMost`. */
  ratio: number;
  target: Target;
  /** What else a reader needs to trust the figure. */
  note?: string;
}

/** Rows that share a set-up, such as a page, are one bench. */
export interface Bench {
  names: readonly string[];
  measure(): Figure[] | Promise<Figure[]>;
}

export function isMet({ ratio, target }: Figure): boolean {
  return 'atLeast' in target ? ratio >= target.atLeast : ratio <= target.atMost;
}

export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)] ?? Number.NaN;
}

/** The processor time of this process, all its threads together. Unlike the clock, it leaves out other programs. */
export function cpuMsSince(before: NodeJS.CpuUsage): number {
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

export function cpuMsOf(work: () => void): number {
  const before = process.cpuUsage();
  work();
  return cpuMsSince(before);
}
