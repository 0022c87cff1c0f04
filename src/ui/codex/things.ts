import { type Content, WEAPON } from '../../content/index.ts';
import type { Language } from '../../platform/language.ts';
import { emblemPicture } from '../../systems/queries/index.ts';
import { heroBoonTips, potionTips, relicTips, vowTips } from '../cards/boonText.ts';
import type { Tip } from '../parts/Tooltip.tsx';

/** Cards, boons and potions never share an id, so an id alone says which it is. */
function kindOf(
  { relics, potions, classes, gear, vows, books }: Content,
  id: string,
): 'card' | 'relic' | 'potion' | 'trait' | 'item' | 'vow' | 'book' {
  if (classes.find(id)?.hero) return 'trait';
  if (vows.has(id)) return 'vow';
  if (books.has(id)) return 'book';
  if (gear.has(id)) return 'item';
  if (relics.has(id)) return 'relic';
  return potions.has(id) ? 'potion' : 'card';
}

/** What an event's choice leaves for later has that choice as its source, which is no thing. */
export function hasName({ has }: Language, content: Content, id: string): boolean {
  return has(`${kindOf(content, id)}.${id}`);
}

export function nameOf({ t }: Language, content: Content, id: string): string {
  return t(`${kindOf(content, id)}.${id}`);
}

/** Its smallest picture: an icon where it has one. */
export function pictureOf(content: Content, id: string): string {
  if (['trait', 'vow', 'book'].includes(kindOf(content, id))) return emblemPicture(content, id);
  const hasIcon = id === WEAPON || [content.actives, content.passives, content.awakenings].some((all) => all.has(id));
  return hasIcon ? `icons/${id}` : `${kindOf(content, id)}s/${id}`;
}

/** What a boon or a potion does, then its keywords. A card speaks for itself. */
export function boonTips(language: Language, content: Content, id: string): Tip[] {
  const kind = kindOf(content, id);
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
