import type { Day } from '../../app/history/daily.ts';
import { type Entry, sourceOf } from '../../app/history/entry.ts';
import type { Content } from '../../content/index.ts';
import { openActs } from '../../content/index.ts';
import type { Language, LiveLanguage } from '../../platform/language.ts';
import { keptIn } from '../../rules/lists.ts';
import { heroCalling } from '../heroes/heroText.ts';
import { clockText } from '../screens/resultText.ts';

/** An imported journal may name what this game does not have. */
export function isKnown({ classes, races }: Content, { hero }: Entry): boolean {
  return classes.has(hero.class) && races.has(hero.race) && classes.get(hero.class).hero !== undefined;
}

/** As in "Fell in act 2". */
export function headline({ t }: Language, { kind, outcome, act, metres }: Entry): string {
  return kind === 'wilds' ? t(`journal.wilds.${outcome}`, { metres }) : t(`journal.descent.${outcome}`, { act });
}

export function figuresText(language: Language, { ticks, kills, banked, isAssisted, packs }: Entry): string {
  const { t } = language;
  const figures = t('journal.figures', { time: clockText(language, ticks), kills, banked });
  return [figures, isAssisted && t('journal.assisted'), packs && t('modded.mark')].filter(Boolean).join(' · ');
}

export function occasionText({ t }: Language, entry: Entry): string {
  const { kind, daily, night } = entry;
  const source = sourceOf(entry);
  const occasion = daily ? t('daily.name') : t('gate.night', { night });
  return [kind === 'descent' && occasion, source !== 'own' && t(`journal.source.${source}`)]
    .filter(Boolean)
    .join(' · ');
}

const TIME = { month: 'short', day: 'numeric', hour: 'numeric', minute: '2-digit' } as const;
/** By language. One costs more to make than all the rest of a line. */
const timeFormats = new Map<string, Intl.DateTimeFormat>();

export function timeText({ code }: LiveLanguage, { filedAt }: Entry): string {
  return keptIn(timeFormats, code, () => new Intl.DateTimeFormat(code, TIME)).format(new Date(filedAt));
}

export function dayText({ code }: LiveLanguage, date: string): string {
  return new Date(date).toLocaleDateString(code, { dateStyle: 'medium', timeZone: 'UTC' });
}

/** A lantern for each boss beaten, and then how the run ended. */
function marksOf(content: Content, { bossesBeaten, outcome }: Entry): string {
  const last = { cleared: '', extracted: '🚪', died: '💀', unfinished: '⬛' }[outcome];
  return openActs(content)
    .map((_, act) => (act < bossesBeaten ? '🏮' : (act === bossesBeaten && last) || '⬛'))
    .join('');
}

/** The day's first try, to paste anywhere. It gives away nothing of the map. */
export function resultToPaste(language: Language, content: Content, { date, tries }: Day, link: string): string {
  const [first] = tries;
  return [
    language.t('daily.pasted', { date }),
    `${marksOf(content, first)} ${headline(language, first)}`,
    [isKnown(content, first) && heroCalling(language, first.hero), figuresText(language, first)]
      .filter(Boolean)
      .join(' · '),
    link,
  ].join('\n');
}
