/** Cards, boons and potions never share an id, so an id alone says which it is. */
import type { Content } from './content.ts';
import { WEAPON } from './weapon.ts';

/** Also the group that has its name in the strings. */
export type ThingKind = 'card' | 'relic' | 'potion' | 'trait' | 'item' | 'vow' | 'book';

export function kindOfThing({ relics, potions, classes, gear, vows, books }: Content, id: string): ThingKind {
  if (relics.has(id)) return 'relic';
  if (classes.find(id)?.hero) return 'trait';
  if (vows.has(id)) return 'vow';
  if (books.has(id)) return 'book';
  if (gear.has(id)) return 'item';
  return potions.has(id) ? 'potion' : 'card';
}

/** Its smallest picture: an icon where it has one. */
export function pictureOf(content: Content, id: string): string {
  const kind = kindOfThing(content, id);
  if (kind === 'trait' || kind === 'vow') return `icons/${kind}_${id}`;
  if (kind !== 'card') return `${kind === 'book' ? 'relic' : kind}s/${id}`;
  const hasIcon = id === WEAPON || [content.actives, content.passives, content.awakenings].some((all) => all.has(id));
  return `${hasIcon ? 'icons' : 'cards'}/${id}`;
}

/** The highest level of a card in a build; 0 for an unknown one. */
export function maxLevelOf(content: Content, card: string): number {
  if (card === WEAPON) return content.rules.combat.weaponLevels.length;
  const catalogue = [content.actives, content.passives].find((cards) => cards.has(card));
  return catalogue?.get(card).levels.length ?? 0;
}
