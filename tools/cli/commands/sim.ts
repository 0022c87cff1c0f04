import { type Command, Option } from 'commander';
import { BOT_NAMES, playRun } from '../../../src/bots/index.ts';
import {
  type Content,
  ContentError,
  checkHero,
  type HeroSpec,
  heroSpecSchema,
  readJson,
} from '../../../src/content/index.ts';
import { loadContent } from '../../data/index.ts';
import { readText } from '../../data/text.ts';
import { type CommonOptions, filled, nthSeed, requireAtMost, wholeNumber } from '../options.ts';
import { inSteps, print, printJson, printTable } from '../output.ts';
import { requirePlayable, rollSpec } from './hero.ts';

interface SimOptions extends CommonOptions {
  seed: string;
  runs: number;
  bot: (typeof BOT_NAMES)[number];
  acts?: number;
  night: number;
  class?: string;
  hero?: string;
  events?: boolean;
}

type RunResult = ReturnType<typeof playRun>;

function readHero(content: Content, file: string): Partial<HeroSpec> {
  const hero = readJson(file, readText(file), heroSpecSchema.partial());
  const problems = [...checkHero(content, file, hero)];
  if (problems.length > 0) throw new ContentError(problems);
  return hero;
}

function minutesAndSeconds(ms: number): string {
  const seconds = Math.floor(ms / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

function printSummary(results: readonly RunResult[]): void {
  printTable(
    results.map(({ seed, outcome, act, ms, hash }) => ({ seed, outcome, act, time: minutesAndSeconds(ms), hash })),
  );
  const outcomes = results.map(({ outcome }) => outcome);
  const tally = [...new Set(outcomes)].map((kind) => `${outcomes.filter((each) => each === kind).length} ${kind}`);
  print(`\n${tally.join(', ')}`);
}

async function simulate(options: SimOptions): Promise<void> {
  const { bot, night, events, json } = options;
  const content = loadContent(options.data);
  const { acts = content.acts.length } = options;
  requireAtMost('--acts', 'act', acts, content.acts.length);
  requireAtMost('--night', 'Night', night, content.nights.length);
  if (options.class !== undefined) requirePlayable(content, options.class);
  const described = options.hero === undefined ? undefined : readHero(content, options.hero);
  const results: RunResult[] = [];
  await inSteps('Run', options.runs, (position) => {
    const seed = nthSeed(options.seed, position);
    const { gender, race } = { ...content.readyMadeHero, ...described };
    const rolled = options.class && rollSpec(content, { class: options.class, gender, race }, seed);
    const hero = rolled ? { ...rolled, ...described } : described;
    const result = playRun(content, { seed, bot, night, acts, hero, onEvent: events ? printJson : undefined });
    // Among events, the run's line has their two fields too, so that one reader takes every line.
    if (json) printJson(events ? { t: result.ms, type: 'runResult', ...result } : result);
    else results.push(result);
  });
  if (!json && !events) printSummary(results);
}

export function addSim(program: Command): void {
  program
    .command('sim')
    .description('let a bot play whole runs')
    .requiredOption('--seed <S>', 'any text')
    .option('--runs <N>', 'play this many, on the seeds S, S-2, S-3 …', wholeNumber(1), 1)
    .addOption(new Option('--bot <NAME>', 'who plays').choices(BOT_NAMES).default('skilled'))
    .option('--acts <N>', 'go home after this act (default: the last)', wholeNumber(1))
    .option('--night <N>', 'the difficulty, from 1', wholeNumber(1), 1)
    .option('--class <C>', 'roll a new hero of this class for each run, instead of the ready-made one')
    .option('--hero <FILE>', 'JSON with changes to the ready-made hero, as in a scenario', filled)
    .option('--events', "print the simulation's events, one JSON object a line")
    .action((_, command: Command) => simulate(command.optsWithGlobals()));
}
