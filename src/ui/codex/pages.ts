import { pictureOf } from '../../content/index.ts';
import type { Seen } from '../../systems/queries/index.ts';

export const PAGES = ['cards', 'pairs', 'techniques', 'relics', 'potions', 'monsters'] as const;
export type Page = (typeof PAGES)[number];

export interface Entry {
  id: string;
  picture: string;
  isFound: boolean;
}

export function entriesOf({ content, world: { home } }: Seen, page: Page): Entry[] {
  if (page === 'monsters')
    return content.monsters.ids().map((id) => ({ id, picture: `portraits/${id}`, isFound: home.met.includes(id) }));
  const ids = {
    cards: [...content.actives.ids(), ...content.passives.ids()],
    pairs: content.awakenings.ids(),
    techniques: content.cards.ids(),
    relics: content.relics.ids(),
    potions: content.potions.ids(),
  };
  return ids[page].map((id) => ({ id, picture: pictureOf(content, id), isFound: home.found.includes(id) }));
}

export function countOf(seen: Seen, page: Page): { found: number; all: number } {
  const entries = entriesOf(seen, page);
  return { found: entries.filter(({ isFound }) => isFound).length, all: entries.length };
}
