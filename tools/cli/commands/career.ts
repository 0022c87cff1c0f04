import { type Command, Option } from 'commander';
import { BOT_NAMES, type CareerOptions, type CareerRun, playCareer } from '../../../src/bots/index.ts';
import { contentFor } from '../../data/index.ts';
import { type CommonOptions, seedText, wholeNumber } from '../options.ts';
import { Progress, printJson, printTable, setProgress } from '../output.ts';

function rowOf({ run, outcome, night, act, level, bank, firstSeen, lines, ending, deeds }: CareerRun) {
  const counts = { new: firstSeen.length, lines: lines.length };
  return { run, outcome, night, act, level, bank, ...counts, ending: ending ?? '', deeds: deeds.join(' ') };
}

function career(options: CommonOptions & CareerOptions): void {
  const rows: ReturnType<typeof rowOf>[] = [];
  const progress = new Progress('Run', options.runs);
  for (const run of playCareer(contentFor(options), options)) {
    if (options.json) printJson(run);
    else rows.push(rowOf(run));
    progress.advance();
  }
  setProgress('');
  if (!options.json) printTable(rows);
}

export function addCareer(program: Command): void {
  program
    .command('career')
    .description('let a bot play one new profile, run after run, with its deeds and story')
    .requiredOption('--seed <S>', 'any text', seedText)
    .requiredOption('--runs <N>', 'how many descents', wholeNumber(1))
    .addOption(new Option('--bot <NAME>', 'who plays').choices(BOT_NAMES).default('steady'))
    .action((_, command: Command) => career(command.optsWithGlobals()));
}
