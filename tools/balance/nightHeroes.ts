import {
  type Content,
  ContentError,
  type ContentFiles,
  checkHero,
  type HeroSpec,
  heroSpecSchema,
  readJson,
  SLOTS,
} from '../../src/content/index.ts';
import { createRng } from '../../src/rules/rng.ts';
import { quoteFor } from '../../src/systems/home/village/index.ts';
import { heroFrom, statsOf } from '../../src/systems/index.ts';
import { oddsOn } from '../../src/systems/realtime/monsters/index.ts';

/** The hero that a Night is tuned for, as changes to the ready-made one. */
export interface NightHero {
  night: number;
  hero: Partial<HeroSpec>;
  guard: number;
  /** What its gear costs from Rica and the smith, failed enchantments included. */
  credits: number;
  /** The share of blows that it parries on each Night up to its own, by the dice. */
  parried: number[];
}

function priceOf(content: Content, spec: HeroSpec): number {
  const hero = heroFrom(content, spec, 0, createRng('', 'price'));
  let credits = 0;
  for (const slot of SLOTS) {
    const gear = hero.equipment[slot];
    if (!gear) continue;
    credits += content.items.get(gear.item).price;
    while (gear.enchant > 0) {
      gear.enchant -= 1;
      const quote = quoteFor(content, hero, slot);
      if (quote) credits += quote.credits / quote.chance;
    }
  }
  return Math.round(credits);
}

/** One for each Night after the first. */
export function nightHeroesOf(content: Content, files: ContentFiles): NightHero[] {
  return content.nights.slice(1).map((_, index) => {
    const night = index + 2;
    const file = `heroes/night-${night}.json`;
    const text = files[file];
    const cause = 'no such file: it holds the hero that this Night is tuned for';
    if (text === undefined) throw new ContentError([{ file, place: 'file', cause }]);
    const hero = readJson(file, text, heroSpecSchema.partial());
    const problems = [...checkHero(content, file, hero)];
    if (problems.length > 0) throw new ContentError(problems);
    const spec = { ...content.readyMadeHero, ...hero };
    const made = heroFrom(content, spec, 0, createRng('', 'guard'));
    const parried = content.nights.slice(0, night).map((_, at) => oddsOn(content, made, at + 1).parried);
    return { night, hero, guard: statsOf(content, made).guard, credits: priceOf(content, spec), parried };
  });
}
