import { type Command, Option } from 'commander';
import { type DuelOptions, type Lineup, lineupsOf, playDuel, typicalScenarioOf } from '../../../src/bots/index.ts';
import { type Content, ContentError } from '../../../src/content/index.ts';
import { loadContent } from '../../data/index.ts';
import { type CommonOptions, nthSeed, requireAtMost, wholeNumber } from '../options.ts';
import { inSteps, printJson, printTable } from '../output.ts';

interface DuelsOptions extends CommonOptions {
  seed: string;
  runs: number;
  bot: DuelOptions['bot'];
  act?: number;
  night: number;
}

/** `turns` and `spiritLost` are means over all the duels, won or lost. */
interface Row extends Lineup {
  runs: number;
  winRate: number;
  turns: number;
  spiritLost: number;
}

function requireTypicalBuilds({ scenarios }: Content, lineups: readonly Lineup[]): void {
  const missing = [...new Set(lineups.map(typicalScenarioOf))].filter((name) => !scenarios.has(name));
  const cause = 'no such file: it holds the hero and the build that these duels are played with';
  if (missing.length > 0) {
    throw new ContentError(missing.map((name) => ({ file: `scenarios/${name}.json`, place: 'file', cause })));
  }
}

async function measure(content: Content, lineup: Lineup, label: string, options: DuelsOptions): Promise<Row> {
  const { runs, bot, night } = options;
  const total = { won: 0, turns: 0, spiritLost: 0 };
  await inSteps(label, runs, (position) => {
    const { won, turns, spiritLost } = playDuel(content, lineup, { seed: nthSeed(options.seed, position), bot, night });
    total.won += Number(won);
    total.turns += turns;
    total.spiritLost += spiritLost;
  });
  return { ...lineup, runs, winRate: total.won / runs, turns: total.turns / runs, spiritLost: total.spiritLost / runs };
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
  const content = loadContent(options.data);
  requireAtMost('--act', 'act', options.act ?? 1, content.acts.length);
  requireAtMost('--night', 'Night', options.night, content.nights.length);
  const lineups = lineupsOf(content).filter(({ act }) => act === (options.act ?? act));
  requireTypicalBuilds(content, lineups);
  const rows: Row[] = [];
  for (const [index, lineup] of lineups.entries()) {
    const row = await measure(content, lineup, `Line-up ${index + 1} of ${lineups.length}, duel`, options);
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
    .requiredOption('--seed <S>', 'any text')
    .addOption(new Option('--bot <NAME>', 'who plays').choices(['skilled', 'novice']).default('skilled'))
    .option('--act <A>', 'only the line-ups of this act', wholeNumber(1))
    .option('--night <N>', 'the difficulty, from 1', wholeNumber(1), 1)
    .action((_, command: Command) => playDuels(command.optsWithGlobals()));
}
