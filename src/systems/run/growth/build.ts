import { type Content, maxLevelOf, WEAPON } from '../../../content/index.ts';
import { type Build, noteFound } from '../../../entities/index.ts';
import { pick } from '../../../rules/rng.ts';
import { QUARTERS_PER_HEART } from '../../../rules/units.ts';
import { gearToWake } from '../../home/gear/index.ts';
import { callingOf, healQuarters, perkOf } from '../../home/hero/index.ts';
import { emit, type Play, type Stage } from '../../sim.ts';

function firstDeck(bearer: Pick<Stage, 'content' | 'hero'>): string[] {
  const { starterDeck, replacedByClassCards } = bearer.content.rules.duel;
  const deck = [...starterDeck];
  for (const [index, card] of callingOf(bearer).cards.entries()) {
    const place = deck.lastIndexOf(replacedByClassCards[index] ?? '');
    deck[place < 0 ? deck.length : place] = card;
  }
  return deck;
}

export function createBuild(bearer: Pick<Stage, 'content' | 'hero'>, vows: string[] = []): Build {
  const deck = firstDeck(bearer).map((id) => ({ id, upgraded: false }));
  return { weaponLevel: 1, actives: [], passives: [], deck, relics: [], potions: [], gear: gearToWake(bearer), vows };
}

/** How many of each can be held. */
export function slotsOf(play: Play): Content['rules']['growth']['slots'] {
  const { actives, passives, potions } = play.content.rules.growth.slots;
  return {
    actives: Math.max(1, actives + perkOf(play, 'activeSlots') - perkOf(play, 'fewerActives')),
    passives,
    potions: potions + perkOf(play, 'potionSlots'),
  };
}

/** False for what a deed had yet to open as the run began. */
export function isUnlocked({ run }: Play, id: string): boolean {
  return !run.locked.includes(id);
}

/** 0 for a card that is not held. */
export function heldLevel(build: Build, card: string): number {
  if (card === WEAPON) return build.weaponLevel;
  return [...build.actives, ...build.passives].find(({ id }) => id === card)?.level ?? 0;
}

export function startingHearts(stage: Pick<Stage, 'content' | 'hero' | 'world'>): number {
  const { hearts = 0 } = callingOf(stage).trait.perks;
  return stage.content.rules.combat.hearts.start + hearts + stage.world.home.assists.extraHearts;
}

/** An assist's hearts take the place of none that can be earned. */
export function roomForHearts({ content, run, world }: Play): number {
  return content.rules.combat.hearts.max + world.home.assists.extraHearts - run.maxQuarters / QUARTERS_PER_HEART;
}

/** A new heart comes full. */
export function gainHearts(play: Play, hearts: number): void {
  const gained = Math.min(hearts, roomForHearts(play)) * QUARTERS_PER_HEART;
  if (gained <= 0) return;
  play.run.maxQuarters += gained;
  healQuarters(play, gained);
}

/** Changes the build, and gives the hearts that the change brings. */
export function withHearts(play: Play, change: () => void): void {
  const before = perkOf(play, 'hearts');
  change();
  gainHearts(play, perkOf(play, 'hearts') - before);
}

/** A new active takes the place of a plain card, if one that has not been upgraded is left. */
function makeWayInDeck({ content, run: { build } }: Play): void {
  const replaced = content.rules.duel.replacedByActives[build.actives.length];
  const index = build.deck.findIndex((card) => card.id === replaced && !card.upgraded);
  if (index >= 0) build.deck.splice(index, 1);
}

function addActive(play: Play, id: string, level: number, keepsDeck: boolean): void {
  const { build } = play.run;
  if (!keepsDeck) makeWayInDeck(play);
  build.actives.push({ id, level, awakened: false, cooldownTicks: 0, activeTicks: 0, chargeTicks: 0, recentHits: [] });
}

/** Takes a card at that level, or raises the held one to it. */
export function holdCard(play: Play, id: string, level: number, { keepsDeck = false } = {}): void {
  const { build } = play.run;
  const held = [...build.actives, ...build.passives].find((card) => card.id === id);
  if (id !== WEAPON) noteFound(play.world, id);
  withHearts(play, () => {
    if (id === WEAPON) build.weaponLevel = level;
    else if (held) held.level = level;
    else if (play.content.passives.has(id)) build.passives.push({ id, level });
    else addActive(play, id, level, keepsDeck);
  });
}

/** The held cards that are below their highest level. */
export function raisable({ content, run: { build } }: Play): string[] {
  const held = [WEAPON, ...[...build.actives, ...build.passives].map(({ id }) => id)];
  return held.filter((card) => heldLevel(build, card) < maxLevelOf(content, card));
}

export function raiseAnyCard(play: Play): void {
  const cards = raisable(play);
  if (cards.length === 0) return;
  const card = pick(play.run.rng.offers, cards);
  const level = heldLevel(play.run.build, card) + 1;
  emit(play, 'cardRaised', { card, level });
  holdCard(play, card, level);
}
