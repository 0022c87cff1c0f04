import { type Content, kindOfThing } from '../../content/index.ts';
import type { Language } from '../../platform/language.ts';
import { heroBoonTips, potionTips, relicTips, vowTips } from '../cards/boonText.ts';
import type { Tip } from '../parts/Tooltip.tsx';

/** What an event's choice leaves for later has that choice as its source, which is no thing. */
export function hasName({ has }: Language, content: Content, id: string): boolean {
  return has(`${kindOfThing(content, id)}.${id}`);
}

export function nameOf({ t }: Language, content: Content, id: string): string {
  return t(`${kindOfThing(content, id)}.${id}`);
}

/** What a boon or a potion does, then its keywords. A card speaks for itself. */
export function boonTips(language: Language, content: Content, id: string): Tip[] {
  const kind = kindOfThing(content, id);
  if (kind === 'card') return [];
  return {
    relic: relicTips,
    potion: potionTips,
    trait: heroBoonTips,
    item: heroBoonTips,
    vow: vowTips,
    book: heroBoonTips,
  }[kind](language, content, id);
}
