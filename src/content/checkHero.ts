import type { Content } from './content.ts';
import { JSON_LIMITS } from './json.ts';
import { allReferTo, type Problems, refersTo } from './references.ts';
import type { HeroSpec } from './schemas/heroes.ts';

export function* checkHero(content: Content, file: string, hero: Partial<HeroSpec>): Problems {
  if (hero.race) yield* refersTo(file, 'race', hero.race, content.races);
  if (hero.class) {
    yield* refersTo(file, 'class', hero.class, content.classes);
    if (content.classes.has(hero.class) && !content.classes.get(hero.class).hero) {
      yield { file, place: 'class', cause: `only the village's people can be a ${hero.class}` };
    }
  }
  yield* allReferTo(file, 'bag', hero.bag?.map(({ item }) => item) ?? [], content.items);
  const isGear = (item: string): boolean => content.items.find(item)?.slot !== undefined;
  const pieces = hero.bag?.reduce((sum, { item, count }) => sum + (isGear(item) ? count : 0), 0) ?? 0;
  if (pieces > JSON_LIMITS.entries) {
    yield { file, place: 'bag', cause: `it holds more than ${JSON_LIMITS.entries} pieces of gear` };
  }
  if (hero.startingActive) yield* refersTo(file, 'startingActive', hero.startingActive, content.actives);
  for (const [slot, { item }] of Object.entries(hero.equipment ?? {})) {
    const place = `equipment.${slot}`;
    yield* refersTo(file, place, item, content.items);
    if (content.items.has(item) && content.items.get(item).slot !== slot) {
      yield { file, place, cause: `"${item}" is not worn there` };
    }
  }
}
