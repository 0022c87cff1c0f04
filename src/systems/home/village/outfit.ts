/** What the shrine and the wanderers' trades let a hero begin each run with. */
import { type Content, familiarOf, type Service } from '../../../content/index.ts';
import type { CommandOf, Hero, OutfitPart, Refusal } from '../../../entities/index.ts';
import { emit, type Seen, type Stage } from '../../sim.ts';
import { isOpen } from './wanderers.ts';

interface Provider {
  service: Service;
  choices(seen: Seen, hero: Hero): string[];
}

function everHeld({ world }: Seen, ids: readonly string[]): string[] {
  return ids.filter((id) => world.home.found.includes(id));
}

function isRehearsed({ cards, village }: Content, id: string): boolean {
  const { reward, rarity } = cards.get(id);
  return reward && village.stageRarities.includes(rarity);
}

const PROVIDERS: Record<OutfitPart, Provider> = {
  familiar: {
    service: 'shrine',
    choices: ({ content, world }) => world.home.bound.filter((monster) => familiarOf(content, monster)),
  },
  potion: { service: 'apothecary', choices: ({ content }) => content.potions.ids() },
  books: {
    service: 'school',
    choices: ({ content: { books } }, hero) => books.ids().filter((id) => books.get(id).level <= hero.level),
  },
  technique: {
    service: 'stage',
    choices: (seen) => everHeld(seen, seen.content.cards.ids()).filter((id) => isRehearsed(seen.content, id)),
  },
  active: {
    service: 'studio',
    choices: (seen, hero) => everHeld(seen, seen.content.actives.ids()).filter((id) => id !== hero.startingActive),
  },
};

export function choicesFor(seen: Seen, hero: Hero, part: OutfitPart): string[] {
  const { service, choices } = PROVIDERS[part];
  return isOpen(seen, service) ? choices(seen, hero) : [];
}

export function bookSlotsOf({ village }: Content, hero: Hero): number {
  return village.bookLevels.filter((level) => level <= hero.level).length;
}

/** A book that a lost level has put out of reach is kept, and sleeps until the level is won back. */
export function booksInHand(content: Content, hero: Hero): string[] {
  const understood = (hero.outfit?.books ?? []).filter((id) => content.books.get(id).level <= hero.level);
  return understood.slice(0, bookSlotsOf(content, hero));
}

export function chosenFor(content: Content, hero: Hero, part: OutfitPart): string[] {
  if (part === 'books') return booksInHand(content, hero);
  const id = hero.outfit?.[part];
  return id === undefined ? [] : [id];
}

export function setOutfit(stage: Stage, { part, id, isTaken }: CommandOf<'setOutfit'>): Refusal | null {
  const { content, hero } = stage;
  if (!isOpen(stage, PROVIDERS[part].service)) return 'notHomeYet';
  const chosen = chosenFor(content, hero, part);
  if (!(isTaken ? choicesFor(stage, hero, part) : chosen).includes(id)) return 'noSuchChoice';
  const outfit = { ...hero.outfit };
  if (part === 'books') {
    const others = chosen.filter((each) => each !== id);
    if (isTaken && others.length >= bookSlotsOf(content, hero)) return 'booksFull';
    outfit.books = isTaken ? [...others, id] : others;
  } else if (isTaken) outfit[part] = id;
  else delete outfit[part];
  hero.outfit = outfit;
  emit(stage, 'outfitChanged', { part, id, isTaken });
  return null;
}
