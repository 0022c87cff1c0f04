import { type Command, Option } from 'commander';
import { type Content, GENDERS, type Gender } from '../../../src/content/index.ts';
import type { Hero, Lineage } from '../../../src/entities/index.ts';
import { baseGuard } from '../../../src/rules/attributes.ts';
import { createRng } from '../../../src/rules/rng.ts';
import {
  applyDeathPenalty,
  draftFrom,
  grantXp,
  heroFrom,
  rollDraftDice,
  specFrom,
  statsOf,
} from '../../../src/systems/index.ts';
import { contentFor } from '../../data/index.ts';
import { type CommonOptions, nthSeed, seedText, UsageError, wholeNumber } from '../options.ts';
import { inSteps, printJson, printTable } from '../output.ts';

interface HeroOptions extends CommonOptions {
  class: string;
  gender: Gender;
  race: string;
  seed: string;
  count: number;
  xp: number;
  deaths: number;
}

const MOST_DEATHS = 100_000;

export function requirePlayable({ classes }: Content, id: string): void {
  const playable = classes.ids().filter((known) => classes.get(known).hero);
  if (playable.includes(id)) return;
  const cause = classes.has(id) ? `only the village's people can be a ${id}` : `there is no class "${id}"`;
  throw new UsageError('--class', `${cause} (choose from: ${playable.join(', ')})`);
}

/** A new hero, as the game's own dice make one from a seed. */
export function rollSpec(content: Content, lineage: Lineage, seed: string): ReturnType<typeof specFrom> {
  return specFrom(content, draftFrom(content, lineage, rollDraftDice(content, createRng(seed, 'heroes'))), '');
}

function liveALife(content: Content, options: HeroOptions, seed: string): Hero {
  const hero = heroFrom(content, rollSpec(content, options, seed), 0, createRng(seed, 'hit dice'));
  grantXp(content, hero, options.xp);
  for (let death = 0; death < options.deaths; death++) applyDeathPenalty(content, hero);
  return hero;
}

async function rollHeroes(options: HeroOptions): Promise<void> {
  const content = contentFor(options);
  requirePlayable(content, options.class);
  if (!content.races.has(options.race)) throw new UsageError('--race', content.races.describeUnknown(options.race));
  const rows: Record<string, string | number>[] = [];
  await inSteps('Rolling hero', options.count, (position) => {
    const seed = nthSeed(options.seed, position);
    const hero = liveALife(content, options, seed);
    const { attributes, maxHp, level, xp } = hero;
    const guard = baseGuard(attributes.dex, content.rules.combat.guard);
    const numbers = { guard, maxHp, maxMana: statsOf(content, { ...hero, equipment: {} }).maxMana, level, xp };
    if (options.json)
      printJson({ seed, class: hero.class, gender: hero.gender, race: hero.race, attributes, ...numbers });
    else rows.push({ seed, ...attributes, ...numbers });
  });
  if (!options.json) printTable(rows);
}

export function addHero(program: Command): void {
  program
    .command('hero')
    .description('roll heroes, grant them XP, then apply deaths; the numbers are without gear or the lantern')
    .requiredOption('--class <C>', 'such as knight')
    .addOption(new Option('--gender <G>', 'some classes adjust by it').choices(GENDERS).makeOptionMandatory())
    .requiredOption('--race <R>', 'such as human')
    .requiredOption('--seed <S>', 'any text; it fixes the dice', seedText)
    .option('--count <N>', 'how many heroes', wholeNumber(1), 1)
    .option('--xp <X>', 'the XP to grant each', wholeNumber(0), 0)
    .option('--deaths <D>', 'how often each then dies', wholeNumber(0, MOST_DEATHS), 0)
    .action((_, command: Command) => rollHeroes(command.optsWithGlobals()));
}
