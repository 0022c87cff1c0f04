import { Command } from 'commander';
import { addCareer } from './commands/career.ts';
import { addCheck } from './commands/check.ts';
import { addDuels } from './commands/duels.ts';
import { addHero } from './commands/hero.ts';
import { addMap } from './commands/map.ts';
import { addMonsters } from './commands/monsters.ts';
import { addOdds } from './commands/odds.ts';
import { addPackCommands } from './commands/pack.ts';
import { addPlay } from './commands/play.ts';
import { addProgress } from './commands/progress.ts';
import { addReplay } from './commands/replay.ts';
import { addSim } from './commands/sim.ts';
import { addTranslated } from './commands/translated.ts';
import { withCommonOptions } from './options.ts';
import { runProgram } from './program.ts';

const program = withCommonOptions(new Command('lanternfall'))
  .description('Checks, explains and plays Lanternfall without a browser.')
  .configureHelp({ showGlobalOptions: true });
for (const add of [
  addPlay,
  addCheck,
  addMonsters,
  addOdds,
  addHero,
  addMap,
  addSim,
  addCareer,
  addDuels,
  addReplay,
  addProgress,
])
  add(program);
addPackCommands(program);
addTranslated(program);

await runProgram('cli', program);
