import { Command } from 'commander';
import { ContentError } from '../../src/content/index.ts';
import { addCheck } from './commands/check.ts';
import { addDuels } from './commands/duels.ts';
import { addHero } from './commands/hero.ts';
import { addMap } from './commands/map.ts';
import { addMonsters } from './commands/monsters.ts';
import { addOdds } from './commands/odds.ts';
import { addPlay } from './commands/play.ts';
import { addReplay } from './commands/replay.ts';
import { addSim } from './commands/sim.ts';
import { filled, UsageError } from './options.ts';
import { quitOnClosedPipe } from './output.ts';

const MOST_PROBLEMS_SHOWN = 20;

function describe(error: ContentError | UsageError): string {
  if (error instanceof UsageError) return `error: ${error.message}`;
  const lines = error.message.split('\n');
  const more = lines.splice(MOST_PROBLEMS_SHOWN).length;
  return [...lines, ...(more > 0 ? [`… and ${more} more`] : [])].join('\n');
}

// npm runs a script in the package's folder, but the paths were typed where npm was called.
const { npm_lifecycle_event: script, INIT_CWD: calledFrom } = process.env;
if (script === 'cli' && calledFrom) process.chdir(calledFrom);
quitOnClosedPipe();

const program = new Command('lanternfall')
  .description('Checks, explains and plays Lanternfall without a browser.')
  .option('--data <DIR>', "use this content folder instead of the game's own", filled)
  .option('--json', 'print one JSON object a line, and nothing else')
  .configureHelp({ showGlobalOptions: true });
for (const add of [addPlay, addCheck, addMonsters, addOdds, addHero, addMap, addSim, addDuels, addReplay]) add(program);

try {
  await program.parseAsync();
} catch (error) {
  if (!(error instanceof ContentError || error instanceof UsageError)) throw error;
  console.error(describe(error));
  process.exitCode = 1;
}
