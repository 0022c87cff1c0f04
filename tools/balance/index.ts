import { availableParallelism } from 'node:os';
import { Argument, Command } from 'commander';
import { parseContent } from '../../src/content/index.ts';
import { KINDS } from '../../src/systems/index.ts';
import { inJobs, isJob, serveTasks } from '../cli/jobs.ts';
import { type CommonOptions, wholeNumber, withCommonOptions } from '../cli/options.ts';
import { Progress, printJson, printTable, setProgress } from '../cli/output.ts';
import { runProgram } from '../cli/program.ts';
import { readPacks } from '../data/index.ts';
import { judge, type Results } from './band.ts';
import { bell } from './bell.ts';
import { builds } from './builds.ts';
import { careers } from './careers.ts';
import { deaths } from './deaths.ts';
import { laps, standing, winRates } from './firstNight.ts';
import { nights, parries } from './laterNights.ts';
import { nightHeroesOf } from './nightHeroes.ts';
import { Notebook, notebookFileFor } from './notebook.ts';
import { classes, firstActives, regions } from './peers.ts';
import { route } from './route.ts';
import { scheduleOf } from './schedule.ts';
import { Sets } from './sets.ts';
import { carryOut, type Trial } from './trials.ts';

interface Options extends CommonOptions {
  seed: string;
  jobs?: number;
  minutes?: number;
}

const GROUPS = {
  bell,
  route,
  builds,
  bots: winRates,
  deaths,
  regions,
  classes,
  actives: firstActives,
  standing,
  laps,
  nights,
  career: careers,
  parries,
};
const NAMES = Object.keys(GROUPS) as (keyof typeof GROUPS)[];
const EXIT_UNMET = 2;

function* forMinutes(trials: readonly Trial[], minutes: number): Generator<Trial> {
  const end = performance.now() + minutes * 60_000;
  for (const trial of trials) if (performance.now() < end) yield trial;
}

function printVerdicts(verdicts: readonly ReturnType<typeof judge>[]): void {
  printTable(
    verdicts.map(({ name, value, measured, target, met, done, asked }) => ({
      band: name,
      measured: Number.isNaN(value) ? 'nothing to go by' : measured,
      target,
      met: met ? 'yes' : 'NO',
      played: done < asked ? `only ${done} of ${asked}` : `${done}`,
    })),
  );
}

async function measure(names: typeof NAMES, options: Options): Promise<void> {
  const packs = readPacks(options);
  const content = parseContent(packs, KINDS);
  const work = (trial: Trial) => carryOut(content, trial);
  if (isJob()) return serveTasks(work);
  const { seed, jobs = availableParallelism(), minutes = Number.POSITIVE_INFINITY } = options;
  const sets = new Sets(content, nightHeroesOf(content, Object.assign({}, ...packs)), seed);
  const bands = (names.length > 0 ? names : NAMES).flatMap((name) => GROUPS[name](sets));
  const notebook = new Notebook(notebookFileFor(...packs));
  const due = minutes > 0 ? scheduleOf(bands).filter((trial) => !notebook.find(trial)) : [];
  const progress = new Progress('Trial', due.length);
  for await (const [trial, result] of inJobs(Math.min(jobs, due.length), forMinutes(due, minutes), work)) {
    notebook.keep(trial, result);
    progress.advance();
  }
  setProgress('');
  const resultsOf: Results = (trials) =>
    trials.map((trial) => notebook.find(trial)).filter((result) => result !== undefined);
  const verdicts = bands.map((band) => judge(band, resultsOf));
  if (options.json) verdicts.forEach(printJson);
  else printVerdicts(verdicts);
  if (verdicts.some(({ met }) => !met)) process.exitCode = EXIT_UNMET;
}

await runProgram(
  'balance',
  withCommonOptions(new Command('npm run balance --'))
    .description(`Lets the bots play, and holds each figure to its band. Exits with ${EXIT_UNMET} if one is not met.`)
    .addArgument(new Argument('[bands...]', 'measure only these').choices(NAMES))
    .option('--seed <S>', 'play the seeds S, S-2, S-3 …; give another while tuning', 'held-out')
    .option('--minutes <N>', 'stop after about this long; the same command goes on from there', wholeNumber(0))
    .option('--jobs <N>', 'use at most this many processes (default: one a core)', wholeNumber(1, 256))
    .action(measure),
);
