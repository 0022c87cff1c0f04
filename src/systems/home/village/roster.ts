import { type Content, GENDERS } from '../../../content/index.ts';
import { type CommandOf, currentHero, type Lineage, type Refusal } from '../../../entities/index.ts';
import { arriveAt } from '../../place/overworld/index.ts';
import { emit, type Sim } from '../../sim.ts';
import { addHero, draftFrom, rollDraftDice, specFrom } from '../hero/index.ts';

const CONTROL_CHARACTERS = /[\p{Cc}\p{Zl}\p{Zp}]/u;
const VISIBLE_CHARACTER = /[^\p{White_Space}\p{Default_Ignorable_Code_Point}]/u;

/** A name in any script, without the space around it; null if it shows nothing, breaks a line or is too long. */
export function tidyName({ rules }: Content, typed: string): string | null {
  const name = typed.trim();
  const isFit = VISIBLE_CHARACTER.test(name) && !CONTROL_CHARACTERS.test(name);
  return isFit && [...name.normalize()].length <= rules.hero.longestName ? name : null;
}

function canBeChosen({ classes, races }: Content, { class: id, gender, race }: Lineage): boolean {
  return classes.has(id) && classes.get(id).hero !== undefined && races.has(race) && GENDERS.includes(gender);
}

export function rollHero(sim: Sim, command: CommandOf<'rollHero'>): Refusal | null {
  const { content } = sim;
  const { home } = sim.world;
  if (!canBeChosen(content, command)) return 'noSuchChoice';
  const kept = command.keepDice ? home.draft?.dice : undefined;
  home.draft = draftFrom(content, command, kept ?? rollDraftDice(content, home.rng.heroes));
  if (!kept) emit(sim, 'heroRolled', {});
  return null;
}

export function createHero(sim: Sim, command: CommandOf<'createHero'>): Refusal | null {
  const { content } = sim;
  const { home } = sim.world;
  const name = tidyName(content, command.name);
  if (!home.draft) return 'notNow';
  if (name === null) return 'badName';
  const { id } = addHero(sim, specFrom(content, home.draft, name));
  home.draft = null;
  emit(sim, 'heroCreated', { id });
  return null;
}

export function selectHero({ world: { home } }: Sim, { id }: CommandOf<'selectHero'>): Refusal | null {
  if (!home.heroes.some((hero) => hero.id === id)) return 'noSuchChoice';
  home.heroId = id;
  return null;
}

export function retireHero({ world }: Sim, { id }: CommandOf<'retireHero'>): Refusal | null {
  const { home } = world;
  if (!home.heroes.some((hero) => hero.id === id)) return 'noSuchChoice';
  home.heroes = home.heroes.filter((hero) => hero.id !== id);
  if (home.heroId === id) home.heroId = home.heroes[0]?.id ?? null;
  if (home.heroId === null) world.place = null;
  return null;
}

export function enterVillage(sim: Sim): Refusal | null {
  if (sim.world.home.guest) return 'notNow';
  if (!currentHero(sim.world)) addHero(sim);
  arriveAt(sim, 'board');
  return null;
}

export function leaveVillage({ world }: Sim): null {
  world.place = null;
  return null;
}
