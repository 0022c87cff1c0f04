import type { Content, Plan } from '../../content/index.ts';
import type { Language } from '../../platform/language.ts';
import { keptIn } from '../../rules/lists.ts';
import { faceOf } from '../../systems/queries/index.ts';
import { faceLines } from '../cards/duelText.ts';
import { planTips } from '../cards/PlanSeal.tsx';
import type { Entry, Page } from './pages.ts';
import { boonTips, nameOf } from './things.ts';

export interface Filter {
  query: string;
  plan: Plan | null;
}

export function entryName(language: Language, content: Content, page: Page, id: string): string {
  return page === 'monsters' ? language.t(`monster.${id}`) : nameOf(language, content, id);
}

/** Case, accents, apostrophes and the kind of space make no difference. Korean is taken apart, so a syllable matches as it is typed. */
function plain(text: string): string {
  return text
    .normalize('NFKD')
    .toLowerCase()
    .replaceAll(/['’]|\p{Mn}/gu, '');
}

function wordsOf(language: Language, content: Content, page: Page, id: string): string {
  const name = entryName(language, content, page, id);
  if (page === 'monsters') return name;
  const isDealt = [content.cards, content.actives, content.awakenings].some((each) => each.has(id));
  const lines = isDealt
    ? faceLines(language, faceOf({ content }, { id, level: 1 }))
    : boonTips(language, content, id).slice(0, 1);
  return [name, ...lines.map(({ text }) => text), ...planTips(language, content, id).map(({ title }) => title)].join(
    ' ',
  );
}

/** Every word of a query must be in an entry's name or text, which is worked out when first needed. What is not found gives nothing away. */
export function createSearch(language: Language, content: Content, page: Page) {
  const texts = new Map<string, string>();
  const textOf = (id: string) => keptIn(texts, id, () => plain(wordsOf(language, content, page, id)));
  return (entries: readonly Entry[], { query, plan }: Filter): Entry[] => {
    const words = plain(query).split(/\s+/).filter(Boolean);
    return entries.filter(
      ({ id, isFound }) =>
        (plan === null || content.cards.find(id)?.plans.includes(plan)) &&
        words.every((word) => isFound && textOf(id).includes(word)),
    );
  };
}
