import { Argument, Command } from 'commander';
import { printJson, printTable, quitOnClosedPipe, setProgress } from '../cli/output.ts';
import { type Bench, type Figure, isMet } from './bench.ts';
import { botRuns } from './botRuns.ts';
import { downloads } from './browser/downloads.ts';
import { firstSteering } from './browser/firstSteering.ts';
import { frames } from './browser/frames.ts';
import { memory } from './browser/memory.ts';
import { presses } from './browser/presses.ts';
import { slowFrame } from './browser/slowFrame.ts';
import { crowd } from './crowd/index.ts';
import { dataChange } from './dataChange.ts';
import { waits } from './waits.ts';

const BENCHES: readonly Bench[] = [
  crowd,
  ...frames,
  slowFrame,
  ...presses,
  firstSteering,
  botRuns,
  waits,
  dataChange,
  downloads,
  memory,
];
const NAMES = BENCHES.flatMap(({ names }) => names);

function rounded(value: number): number {
  return Number(value.toPrecision(4));
}

function rowOf(figure: Figure): Record<string, string | number> {
  const { name, measured, baseline, unit, ratio, target, note = '' } = figure;
  return {
    name,
    measured: `${rounded(measured)} ${unit}`,
    baseline: `${rounded(baseline)} ${unit}`,
    ratio: rounded(ratio),
    target: 'atLeast' in target ? `at least ${target.atLeast}` : `at most ${target.atMost}`,
    met: isMet(figure) ? 'yes' : 'NO',
    note,
  };
}

async function* measure(wanted: readonly string[]): AsyncGenerator<Figure> {
  for (const bench of BENCHES) {
    const names = bench.names.filter((name) => wanted.includes(name));
    if (names.length === 0) continue;
    setProgress(`Measuring ${names.join(', ')}`);
    yield* (await bench.measure()).filter(({ name }) => names.includes(name));
  }
  setProgress('');
}

async function report(names: string[], { json }: { json?: boolean }): Promise<void> {
  const figures: Figure[] = [];
  for await (const figure of measure(names.length > 0 ? names : NAMES)) {
    if (json) printJson({ ...figure, met: isMet(figure) });
    else figures.push(figure);
  }
  if (!json) printTable(figures.map(rowOf));
}

quitOnClosedPipe();
await new Command('npm run bench --')
  .description('Measures speed and size, each as a ratio against its baseline in the same run.')
  .addArgument(new Argument('[names...]', 'measure only these').choices(NAMES))
  .option('--json', 'print one JSON object a line, and nothing else')
  .action(report)
  .parseAsync();
