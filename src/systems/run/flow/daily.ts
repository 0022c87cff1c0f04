import { type Content, dateSchema, GENDERS, type HeroSpec, openActs } from '../../../content/index.ts';
import type { CommandOf, Refusal } from '../../../entities/index.ts';
import { createRng, pick } from '../../../rules/rng.ts';
import { addHero, draftFrom, rollDraftDice, specFrom } from '../../home/hero/index.ts';
import { regionFor } from '../../place/dungeon/index.ts';
import type { Sim } from '../../sim.ts';
import { holdCard } from '../growth/index.ts';
import { closeRun } from './ending.ts';
import { beginRun } from './start.ts';

const SEED_START = 'daily-';

function seedOf(date: string): string {
  return SEED_START + date;
}

/** The date whose daily run has this seed; null for any other seed. */
export function dailyDateOf(seed: string): string | null {
  return seed.startsWith(SEED_START) ? (dateSchema.safeParse(seed.slice(SEED_START.length)).data ?? null) : null;
}

/** A new hero that the date alone decides, so that every player has the same. */
export function dailyHero(content: Content, date: string): HeroSpec {
  const { classes, races } = content;
  const rng = createRng(seedOf(date), 'heroes');
  const playable = classes.ids().filter((id) => classes.get(id).hero);
  const lineage = { class: pick(rng, playable), race: pick(rng, races.ids()), gender: pick(rng, GENDERS) };
  return specFrom(content, draftFrom(content, lineage, rollDraftDice(content, rng)), '');
}

/** The hero is lent until the run closes. What it banks and finds stays the player's. */
export function startDaily(sim: Sim, { date }: CommandOf<'startDaily'>): Refusal | null {
  if (!dateSchema.safeParse(date).success) return 'noSuchChoice';
  if (sim.world.run) closeRun(sim);
  const seed = seedOf(date);
  const ownHeroId = sim.world.home.heroId;
  const hero = addHero(sim, dailyHero(sim.content, date), createRng(seed, 'hit dice'));
  // Everyone walks the same way.
  const route = openActs(sim.content).map((act) => regionFor(sim.content, seed, act));
  const play = beginRun(sim, hero, { seed, night: 1, route });
  play.run.daily = { date, ownHeroId };
  holdCard(play, hero.startingActive, 1);
  return null;
}
