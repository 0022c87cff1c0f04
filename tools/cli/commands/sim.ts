import { writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { type Command, Option } from 'commander';
import { packGameFile } from '../../../src/app/files/gameFile.ts';
import type { Replay } from '../../../src/app/replays/replay.ts';
import { BOT_NAMES, type RunOptions, type RunResult } from '../../../src/bots/index.ts';
import {
  actsOn,
  type Content,
  ContentError,
  checkHero,
  type HeroSpec,
  heroSpecSchema,
  openActs,
  PLANS,
  type Plan,
  readJson,
} from '../../../src/content/index.ts';
import type { GameEvent } from '../../../src/entities/index.ts';
import { isRoute } from '../../../src/systems/queries/index.ts';
import { contentFor } from '../../data/index.ts';
import { readText } from '../../data/text.ts';
import { type Digest, digestRun } from '../../runs/digest.ts';
import { Recording } from '../../runs/recording.ts';
import { reportOf } from '../../runs/report/index.ts';
import { inJobs, isJob, serveTasks } from '../jobs.ts';
import {
  type CommonOptions,
  filled,
  nthSeed,
  requireApart,
  requireAtMost,
  requireWritable,
  seedText,
  UsageError,
  wholeNumber,
} from '../options.ts';
import { minutesAndSeconds, Progress, print, printJson, printTable } from '../output.ts';
import { requirePlayable, rollSpec } from './hero.ts';

interface SimOptions extends CommonOptions {
  seed: string;
  runs: number;
  bot: (typeof BOT_NAMES)[number];
  bell: boolean;
  plan?: Plan;
  acts?: number;
  night: number;
  route?: string;
  class?: string;
  hero?: string;
  vows?: string;
  events?: boolean;
  jobs?: number;
  report?: string;
  record?: string;
}

interface Played {
  digest: Digest;
  /** Empty unless they were asked for. */
  events: GameEvent[];
  replay: Replay | null;
}

function readHero(content: Content, file: string): Partial<HeroSpec> {
  const hero = readJson(file, readText(file), heroSpecSchema.partial());
  const problems = [...checkHero(content, file, hero)];
  if (problems.length > 0) throw new ContentError(problems);
  return hero;
}

function printSummary(results: readonly RunResult[]): void {
  printTable(
    results.map(({ seed, outcome, act, ms, hash }) => ({ seed, outcome, act, time: minutesAndSeconds(ms), hash })),
  );
  const outcomes = results.map(({ outcome }) => outcome);
  const tally = [...new Set(outcomes)].map((kind) => `${outcomes.filter((each) => each === kind).length} ${kind}`);
  print(`\n${tally.join(', ')}`);
}

/** Checks the flags against the content, and gives the options of the run in each position, from 1. */
function planRuns(content: Content, options: SimOptions): (position: number) => RunOptions {
  const { bot, night, acts, plan } = options;
  requireAtMost('--acts', 'act', acts ?? 1, actsOn(content, options.route?.split(',') ?? []).length);
  requireAtMost('--night', 'Night', night, content.nights.length);
  const route = options.route?.split(',');
  if (route && !isRoute(content, route)) {
    const regions = openActs(content).map((act) => act.regions.join(' or '));
    throw new UsageError('--route', `expected a region for each act in turn: ${regions.join(', then ')}`);
  }
  const vows = options.vows?.split(',');
  const unknownVow = vows?.find((vow) => !content.vows.has(vow));
  if (unknownVow !== undefined) throw new UsageError('--vows', content.vows.describeUnknown(unknownVow));
  if (options.class !== undefined) requirePlayable(content, options.class);
  const described = options.hero === undefined ? undefined : readHero(content, options.hero);
  const { gender, race } = { ...content.readyMadeHero, ...described };
  const mostRings = options.bell ? undefined : 0;
  return (position) => {
    const seed = nthSeed(options.seed, position);
    const rolled = options.class && rollSpec(content, { class: options.class, gender, race }, seed);
    return {
      seed,
      bot,
      night,
      route,
      vows,
      acts,
      mostRings,
      plan,
      hero: rolled ? { ...rolled, ...described } : described,
    };
  };
}

function play(content: Content, run: RunOptions, options: SimOptions): Played {
  const events: GameEvent[] = [];
  const onEvent = options.events ? (event: GameEvent) => events.push(structuredClone(event)) : undefined;
  const recording = options.record === undefined ? null : new Recording(content);
  const digest = digestRun(content, { ...run, onEvent, watch: recording?.watch });
  return { digest, events, replay: recording?.replay ?? null };
}

function* runsOf(plan: (position: number) => RunOptions, count: number): Generator<RunOptions> {
  for (let position = 1; position <= count; position++) yield plan(position);
}

function printRun({ digest: { result }, events }: Played, options: SimOptions): void {
  events.forEach(printJson);
  // Among events, the run's line has their two fields too, so that one reader takes every line.
  if (options.json) printJson(options.events ? { t: result.ms, type: 'runResult', ...result } : result);
}

async function writeReplay(file: string, replay: Replay): Promise<void> {
  writeFileSync(file, file.endsWith('.json') ? JSON.stringify(replay) : await packGameFile(replay));
}

function factsOf(options: SimOptions): string[] {
  const { bot, night, runs, seed, hero, data, pack = [] } = options;
  const who = options.class ? `a new ${options.class}` : 'the ready-made hero';
  return [
    options.bell ? `The ${bot} bot` : `The ${bot} bot, without the bell`,
    ...(options.plan ? [`drafting toward ${options.plan}`] : []),
    hero ? `${who}, changed by ${hero}` : who,
    `Night ${night}`,
    ...(options.vows ? [`the vows ${options.vows}`] : []),
    runs === 1 ? `1 run, on the seed ${seed}` : `${runs} runs, on the seeds ${seed} to ${nthSeed(seed, runs)}`,
    ...(data ? [`content from ${data}`] : []),
    ...pack.map((path) => `the pack ${path}`),
  ];
}

async function simulate(options: SimOptions): Promise<void> {
  const content = contentFor(options);
  const work = (run: RunOptions): Played => play(content, run, options);
  if (isJob()) return serveTasks(work);
  const { runs, report, record, jobs = availableParallelism() } = options;
  const plan = planRuns(content, options);
  if (report !== undefined) requireWritable('--report', report);
  if (record !== undefined) requireWritable('--record', record);
  requireApart({ '--hero': options.hero, '--report': report, '--record': record });
  if (record !== undefined && runs > 1) throw new UsageError('--record', `a file holds one run, and --runs is ${runs}`);
  const digests: Digest[] = [];
  const progress = new Progress('Run', runs);
  for await (const [, played] of inJobs(Math.min(jobs, runs), runsOf(plan, runs), work)) {
    printRun(played, options);
    if (record !== undefined && played.replay) await writeReplay(record, played.replay);
    digests.push(played.digest);
    progress.advance();
  }
  if (!options.json && !options.events) printSummary(digests.map(({ result }) => result));
  const lastAct = options.acts ?? actsOn(content, options.route?.split(',') ?? []).length;
  if (report !== undefined) writeFileSync(report, reportOf({ content, digests, lastAct, facts: factsOf(options) }));
}

export function addSim(program: Command): void {
  program
    .command('sim')
    .description('let a bot play whole runs')
    .requiredOption('--seed <S>', 'any text', seedText)
    .option('--runs <N>', 'play this many, on the seeds S, S-2, S-3 …', wholeNumber(1), 1)
    .addOption(new Option('--bot <NAME>', 'who plays').choices(BOT_NAMES).default('skilled'))
    .option('--no-bell', 'the bot never rings the bell')
    .addOption(new Option('--plan <NAME>', 'a bot that thinks drafts toward this plan').choices(PLANS))
    .option('--acts <N>', 'go home after this act (default: the last)', wholeNumber(1))
    .option('--night <N>', 'the difficulty, from 1', wholeNumber(1), 1)
    .option('--route <REGIONS>', 'the region of each act in turn, such as crypt,warrens (default: the seed picks)')
    .option('--vows <VOWS>', 'take these vows, such as sheathed,alms')
    .option('--class <C>', 'roll a new hero of this class for each run, instead of the ready-made one')
    .option('--hero <FILE>', 'JSON with changes to the ready-made hero, as in a scenario', filled)
    .option('--events', "print the simulation's events, one JSON object a line")
    .option('--jobs <N>', 'use at most this many processes (default: one a core)', wholeNumber(1, 256))
    .option('--report <FILE>', 'also write a page of charts, as HTML', filled)
    .option('--record <FILE>', 'also write the run as a replay: gzipped, unless its name ends in .json', filled)
    .action((_, command: Command) => simulate(command.optsWithGlobals()));
}
