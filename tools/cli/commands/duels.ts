import { availableParallelism } from 'node:os';
import { type Command, Option } from 'commander';
import { type DuelOptions, type Lineup, lineupsOf, playDuel, typicalScenarioOf } from '../../../src/bots/index.ts';
import { type Content, ContentError } from '../../../src/content/index.ts';
import { contentFor } from '../../data/index.ts';
import { inJobs, isJob, serveTasks } from '../jobs.ts';
import { type CommonOptions, nthSeed, requireAtMost, seedText, wholeNumber } from '../options.ts';
import { printJson, printTable, setProgress } from '../output.ts';

interface DuelsOptions extends CommonOptions {
  seed: string;
  runs: number;
  bot: DuelOptions['bot'];
  act?: number;
  night: number;
  jobs?: number;
}

/** Some of one line-up's duels, by their places among the seeds. */
interface Batch {
  lineup: Lineup;
  first: number;
  last: number;
}

type Totals = Record<'won' | 'turns' | 'spiritLost', number>;

/** `turns` and `spiritLost` are means over all the duels, won or lost. */
type Row = Lineup & Record<'runs' | 'winRate' | 'turns' | 'spiritLost', number>;

const BATCH = 50;
/** Fewer duels than this are over before another process has warmed up. */
const DUELS_A_JOB = 2000;

function requireTypicalBuilds({ scenarios }: Content, lineups: readonly Lineup[]): void {
  const missing = [...new Set(lineups.map(typicalScenarioOf))].filter((name) => !scenarios.has(name));
  const cause = 'no such file: it holds the hero and the build that these duels are played with';
  if (missing.length > 0) {
    throw new ContentError(missing.map((name) => ({ file: `scenarios/${name}.json`, place: 'file', cause })));
  }
}

function* batchesOf(lineups: readonly Lineup[], runs: number): Generator<Batch> {
  for (const lineup of lineups) {
    for (let first = 1; first <= runs; first += BATCH) yield { lineup, first, last: Math.min(runs, first + BATCH - 1) };
  }
}

function sumOf(a: Totals, b: Totals): Totals {
  return { won: a.won + b.won, turns: a.turns + b.turns, spiritLost: a.spiritLost + b.spiritLost };
}

const NOTHING: Totals = { won: 0, turns: 0, spiritLost: 0 };

function playBatch(content: Content, { lineup, first, last }: Batch, { seed, bot, night }: DuelsOptions): Totals {
  let totals = NOTHING;
  for (let position = first; position <= last; position++) {
    const { won, turns, spiritLost } = playDuel(content, lineup, { seed: nthSeed(seed, position), bot, night });
    totals = sumOf(totals, { won: Number(won), turns, spiritLost });
  }
  return totals;
}

async function* measure(content: Content, lineups: readonly Lineup[], options: DuelsOptions): AsyncGenerator<Row> {
  const { runs } = options;
  const duels = runs * lineups.length;
  const jobs = options.jobs ?? Math.min(availableParallelism(), Math.ceil(duels / DUELS_A_JOB));
  const results = inJobs(jobs, batchesOf(lineups, runs), (batch) => playBatch(content, batch, options));
  let totals = NOTHING;
  for await (const [{ lineup, last }, result] of results) {
    setProgress(`Duel ${lineups.indexOf(lineup) * runs + last} of ${duels}`);
    totals = sumOf(totals, result);
    if (last < runs) continue;
    const { won, turns, spiritLost } = totals;
    yield { ...lineup, runs, winRate: won / runs, turns: turns / runs, spiritLost: spiritLost / runs };
    totals = NOTHING;
  }
  setProgress('');
}

function printRows(rows: readonly Row[]): void {
  printTable(
    rows.map(({ id, act, kind, winRate, turns, spiritLost }) => ({
      id,
      act,
      kind,
      winRate: `${(winRate * 100).toFixed(1)}%`.padStart('winRate'.length),
      turns: turns.toFixed(1).padStart('turns'.length),
      spiritLost: spiritLost.toFixed(1).padStart('spiritLost'.length),
    })),
  );
}

async function playDuels(options: DuelsOptions): Promise<void> {
  const content = contentFor(options);
  if (isJob()) return serveTasks((batch: Batch) => playBatch(content, batch, options));
  requireAtMost('--act', 'act', options.act ?? 1, content.acts.size);
  requireAtMost('--night', 'Night', options.night, content.nights.length);
  const lineups = lineupsOf(content).filter(({ act }) => act === (options.act ?? act));
  requireTypicalBuilds(content, lineups);
  const rows: Row[] = [];
  for await (const row of measure(content, lineups, options)) {
    if (options.json) printJson(row);
    else rows.push(row);
  }
  if (!options.json) printRows(rows);
}

export function addDuels(program: Command): void {
  program
    .command('duels')
    .description('let a bot play every duel line-up, with a deck and Spirit typical of its act')
    .requiredOption('--runs <N>', 'play each this often, on the seeds S, S-2, S-3 …', wholeNumber(1))
    .requiredOption('--seed <S>', 'any text', seedText)
    .addOption(new Option('--bot <NAME>', 'who plays').choices(['skilled', 'hasty', 'novice']).default('skilled'))
    .option('--act <A>', 'only the line-ups of this act', wholeNumber(1))
    .option('--night <N>', 'the difficulty, from 1', wholeNumber(1), 1)
    .option('--jobs <N>', 'use this many processes (default: one a core, for long work)', wholeNumber(1, 256))
    .action((_, command: Command) => playDuels(command.optsWithGlobals()));
}
