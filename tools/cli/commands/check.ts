import type { Command } from 'commander';
import { type Content, ContentError } from '../../../src/content/index.ts';
import { tryFiles } from '../../../src/packs/trial.ts';
import { languagesOf } from '../../../src/platform/language.ts';
import { checkPacks, describeReport } from '../../data/checkPacks.ts';
import { describeTranslation, readShippedLanguage, reportOf, shippedCodes } from '../../data/languages.ts';
import { warnOfMissingDrawings } from '../../data/missingDrawings.ts';
import type { CommonOptions } from '../options.ts';
import { print, printJson, printTable } from '../output.ts';

const MOST_LINES_LISTED = 20;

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
    lines: content.lines.size,
    events: content.events.all().length,
    items: items.all().length,
    rooms: rooms.all().filter((room) => regions.has(room.region)).length,
    regions: regions.size,
    deeds: content.deeds.size,
    vows: content.vows.size,
  };
}

function check({ json, ...source }: CommonOptions): void {
  const { own, content, reports, laid, translations: ofPacks } = checkPacks(source);
  // A pack may break what is not its own, as by lowering the jump.
  const problems = tryFiles(content, () => true);
  if (problems.length > 0) throw new ContentError(problems);
  warnOfMissingDrawings(own);
  const shipped = shippedCodes().flatMap((code) => readShippedLanguage(code, laid.slice(0, 1)).translation ?? []);
  const translations = [...shipped, ...ofPacks];
  const languages = new Set([...languagesOf(content), ...shipped.map(({ code }) => code)]).size;
  const counts = { ...countsOf(content), languages };
  if (json)
    printJson({ counts, ...(reports.length > 0 && { packs: reports }), translations: translations.map(reportOf) });
  else {
    printTable(Object.entries(counts).map(([kind, count]) => ({ kind, count })));
    for (const report of reports) print(`\n${describeReport(report)}`);
    for (const each of translations) print(`\n${describeTranslation(each, MOST_LINES_LISTED)}`);
    print('\nThe content is valid.');
  }
}

export function addCheck(program: Command): void {
  program
    .command('check')
    .description('validate all content and its cross-references')
    .action((_, command: Command) => check(command.optsWithGlobals()));
}
