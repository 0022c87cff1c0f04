import { type Content, WEAPON } from '../../content/index.ts';
import type { Language } from '../../platform/language.ts';
import { potionTips, relicTips } from '../cards/boonText.ts';
import type { Tip } from '../parts/Tooltip.tsx';

/** Cards, relics and potions never share an id, so an id alone says which it is. */
function kindOf({ relics, potions }: Content, id: string): 'card' | 'relic' | 'potion' {
  if (relics.has(id)) return 'relic';
  return potions.has(id) ? 'potion' : 'card';
}

export function nameOf({ t }: Language, content: Content, id: string): string {
  return t(`${kindOf(content, id)}.${id}`);
}

/** Its smallest picture: an icon where it has one. */
export function pictureOf(content: Content, id: string): string {
  const hasIcon = id === WEAPON || [content.actives, content.passives, content.awakenings].some((all) => all.has(id));
  return hasIcon ? `icons/${id}` : `${kindOf(content, id)}s/${id}`;
}

/** What a relic or a potion does, then its keywords. A card speaks for itself. */
export function boonTips(language: Language, content: Content, id: string): Tip[] {
  const kind = kindOf(content, id);
  if (kind === 'card') return [];
  return (kind === 'relic' ? relicTips : potionTips)(language, content, id);
}
