import type { Command } from 'commander';
import { monsterRowSchema, parseContent, withDefaults } from '../../../src/content/index.ts';
import { knownIdsIn } from '../../../src/packs/contentFiles.ts';
import { readSheet } from '../../../src/packs/sheet/index.ts';
import { killXp } from '../../../src/rules/experience.ts';
import { KINDS } from '../../../src/systems/index.ts';
import { readPacks } from '../../data/index.ts';
import { printWarning, readRoughText } from '../../data/text.ts';
import { type CommonOptions, filled } from '../options.ts';
import { printJson, printTable } from '../output.ts';

function showMonsters(file: string, { json, ...source }: CommonOptions): void {
  const packs = readPacks(source);
  const rules = parseContent(packs, KINDS).rules.monsters;
  const options = { knownIds: knownIdsIn(packs), idsOptional: true, warn: printWarning };
  const rows = readSheet(file, readRoughText(file), monsterRowSchema, options);

  const monsters = rows.map((row) => {
    const { id, level, guard, health, attackBonus, damageRoll, behavior, ...rest } = withDefaults(
      monsterRowSchema.parse(row),
      rules,
    );
    const xp = killXp(level, guard, rules.killXp);
    return { main: { id, level, guard, health, attackBonus, damageRoll, xp, behavior }, rest };
  });
  if (json) for (const { main, rest } of monsters) printJson({ ...main, ...rest });
  else printTable(monsters.map(({ main }) => main));
}

export function addMonsters(program: Command): void {
  program
    .command('monsters')
    .description('print a monster sheet with every default filled in')
    .argument('<FILE.csv>', 'a sheet with at least the columns level and guard', filled)
    .action((file: string, _, command: Command) => showMonsters(file, command.optsWithGlobals()));
}
