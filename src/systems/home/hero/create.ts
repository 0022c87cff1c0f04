import type { Content, HeroSpec } from '../../../content/index.ts';
import { type Draft, type Hero, type Lineage, newId } from '../../../entities/index.ts';
import { type Attributes, adjusted, mapAttributes, rebalanced, sumDroppingLowest } from '../../../rules/attributes.ts';
import { rollDie } from '../../../rules/dice.ts';
import { xpForLevel } from '../../../rules/experience.ts';
import { branch, type Rng } from '../../../rules/rng.ts';
import { firstLevelHp } from '../../../rules/vitals.ts';
import type { Sim } from '../../sim.ts';
import { settleAmmo, stow } from './bag.ts';
import { callingOf } from './perks.ts';
import { refill } from './stats.ts';

export function rollDraftDice({ rules }: Content, rng: Rng): Draft['dice'] {
  const { dice, sides } = rules.hero.creation;
  return mapAttributes(() => Array.from({ length: dice }, () => rollDie(rng, sides)));
}

export function adjustmentOf({ classes }: Content, { class: id, gender }: Lineage): Attributes {
  const { adjustment } = classes.get(id);
  return 'str' in adjustment ? adjustment : adjustment[gender];
}

/** Drops each lowest die, takes the class's adjustment, and settles at the fixed total. */
export function draftFrom(content: Content, lineage: Lineage, dice: Draft['dice']): Draft {
  const { class: id, gender, race } = lineage;
  const { creation } = content.rules.hero;
  const rolled = mapAttributes((attribute) => sumDroppingLowest(dice[attribute]));
  const scores = adjusted(rolled, adjustmentOf(content, lineage), creation);
  return { class: id, gender, race, dice, rolled, adjusted: scores, attributes: rebalanced(scores, creation.total) };
}

export function startingHp(content: Content, hero: Lineage & Pick<Hero, 'attributes'>): number {
  return firstLevelHp(callingOf({ content, hero }).hitDie, hero.attributes.con, content.races.get(hero.race).hpBonus);
}

/** A level-1 hero with the class's own gear. */
export function specFrom(content: Content, draft: Lineage & Pick<Hero, 'attributes'>, name: string): HeroSpec {
  const { equipment, bag, startingActive } = callingOf({ content, hero: draft });
  const { class: id, gender, race, attributes } = draft;
  const maxHp = startingHp(content, draft);
  return { name, class: id, gender, race, attributes, level: 1, maxHp, equipment, bag, startingActive };
}

export function heroFrom(content: Content, spec: HeroSpec, id: number, rng: Rng): Hero {
  const { bag = [], xp, satiation, ...described } = structuredClone(spec);
  const hero: Hero = {
    id,
    ...described,
    xp: xp ?? xpForLevel(spec.level, content.rules.hero.levels),
    rng,
    spirit: 0,
    mana: 0,
    satiation: satiation ?? content.rules.hero.hunger.full,
    debuffs: [],
    bag: [],
    ammo: null,
    habits: { double_slash: true, guardian_ward: true, auto_eat: true },
    abilities: {
      double_slash: { cooldownTicks: 0, activeTicks: 0 },
      guardian_ward: { cooldownTicks: 0, activeTicks: 0 },
    },
    ticks: 0,
    foughtAtTick: null,
  };
  for (const stack of bag) stow(content, hero, stack);
  // Chosen again from the whole bag, not from the first stack to go in.
  hero.ammo = null;
  settleAmmo(content, hero);
  refill(content, hero);
  return hero;
}

/** Adds a hero to the roster and puts it in play. What is not described is as for the ready-made hero. */
export function addHero(
  { content, world }: Sim,
  described: Partial<HeroSpec> = {},
  rng = branch(world.home.rng.heroes),
): Hero {
  const hero = heroFrom(content, { ...content.readyMadeHero, ...described }, newId(world), rng);
  world.home.heroes.push(hero);
  world.home.heroId = hero.id;
  return hero;
}
