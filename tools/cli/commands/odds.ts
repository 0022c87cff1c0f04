import type { Command } from 'commander';
import { beatsGuard, hitChance, rollExploding } from '../../../src/rules/dice.ts';
import { createRng } from '../../../src/rules/rng.ts';
import { contentFor } from '../../data/index.ts';
import { type CommonOptions, seedText, wholeNumber } from '../options.ts';
import { inSteps, percent, printJson, printTable } from '../output.ts';

interface OddsOptions extends CommonOptions {
  bonus: number;
  guard: number;
  rolls?: number;
  seed: string;
}

const ROLLS_PER_STEP = 1_000_000;

async function observe({ bonus, guard, seed }: OddsOptions, rolls: number, maxRerolls: number): Promise<number> {
  const rng = createRng(seed, 'combat');
  let hits = 0;
  await inSteps('Rolling million', Math.ceil(rolls / ROLLS_PER_STEP), (step) => {
    const last = Math.min(rolls, step * ROLLS_PER_STEP);
    for (let roll = (step - 1) * ROLLS_PER_STEP; roll < last; roll++) {
      if (beatsGuard(rollExploding(rng, maxRerolls), bonus, guard)) hits++;
    }
  });
  return hits / rolls;
}

async function showOdds(options: OddsOptions): Promise<void> {
  const { bonus, guard, rolls, json } = options;
  const { maxRerolls } = contentFor(options).rules.combat;
  const chance = hitChance(bonus, guard, maxRerolls);
  const rolled = rolls === undefined ? undefined : { rolls, observed: await observe(options, rolls, maxRerolls) };
  if (json) return printJson({ bonus, guard, chance, ...rolled });
  const shown = rolled && { rolls: rolled.rolls, observed: percent(rolled.observed) };
  printTable([{ bonus, guard, chance: percent(chance), ...shown }]);
}

export function addOdds(program: Command): void {
  program
    .command('odds')
    .description('print the chance that an exploding d20 plus a bonus beats a Guard')
    .requiredOption('--bonus <B>', "the attacker's bonus", wholeNumber())
    .requiredOption('--guard <G>', "the target's Guard", wholeNumber(0))
    .option('--rolls <N>', "also roll the game's dice this many times", wholeNumber(1))
    .option('--seed <S>', 'any text; it fixes the rolls', seedText, 'odds')
    .action((_, command: Command) => showOdds(command.optsWithGlobals()));
}
