import type { Command } from 'commander';
import { type Content, ContentError, parseContent, type Scenario } from '../../../src/content/index.ts';
import { checkTemplate, createSim, KINDS, startScenario, step } from '../../../src/systems/index.ts';
import { warnOfMissingDrawings } from '../../data/drawings.ts';
import { readPacks } from '../../data/index.ts';
import type { CommonOptions } from '../options.ts';
import { print, printJson, printTable } from '../output.ts';

function countsOf(content: Content): Record<string, number> {
  const { classes, monsters, bosses, actives, passives, cards, items, rooms, regions } = content;
  return {
    classes: classes.all().filter(({ hero }) => hero).length,
    monsters: monsters.ids().filter((id) => !bosses.has(id)).length,
    bosses: bosses.all().length,
    actives: actives.all().length,
    passives: passives.all().length,
    awakenings: content.awakenings.all().length,
    techniques: cards.all().filter((card) => card.reward).length,
    classCards: content.classCards.size,
    familiars: content.familiars.size,
    roomRules: content.roomRules.size,
    relics: content.relics.all().length,
    potions: content.potions.all().length,
    statuses: content.statuses.size,
    events: content.events.all().length,
    items: items.all().length,
    rooms: rooms.all().filter((room) => regions.has(room.region)).length,
    regions: regions.size,
    deeds: content.deeds.size,
    vows: content.vows.size,
  };
}

/** Only setting a scenario up shows that its rooms join and have a place for the hero. */
function checkScenario(content: Content, scenario: Scenario): string[] {
  try {
    const sim = createSim(content);
    startScenario(sim, scenario);
    step(sim);
    return [];
  } catch (error) {
    return [`it cannot start: ${error instanceof Error ? error.message : error}`];
  }
}

function check({ json, ...source }: CommonOptions): void {
  const packs = readPacks(source);
  const content = parseContent(packs, KINDS);
  const found = (file: string, place: string, causes: string[]) => {
    const pack = content.packs.findLast((_, index) => index > 0 && packs[index]?.[file])?.id;
    return causes.map((cause) => ({ pack, file, place, cause }));
  };
  const problems = [
    ...content.rooms.all().flatMap((room) => found(`rooms/${room.id}.txt`, 'drawing', checkTemplate(content, room))),
    ...[...content.scenarios.entries()].flatMap(([id, scenario]) =>
      found(`scenarios/${id}.json`, 'whole file', checkScenario(content, scenario)),
    ),
  ];
  if (problems.length > 0) throw new ContentError(problems);
  warnOfMissingDrawings(content);
  const counts = countsOf(content);
  if (json) printJson({ counts });
  else {
    printTable(Object.entries(counts).map(([kind, count]) => ({ kind, count })));
    print('\nThe content is valid.');
  }
}

export function addCheck(program: Command): void {
  program
    .command('check')
    .description('validate all content and its cross-references')
    .action((_, command: Command) => check(command.optsWithGlobals()));
}
