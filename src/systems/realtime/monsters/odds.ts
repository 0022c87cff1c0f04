/** What the monsters' aim leaves a hero to parry. */

import { type Content, nth, openActs } from '../../../content/index.ts';
import type { Hero } from '../../../entities/index.ts';
import { hitChance } from '../../../rules/dice.ts';
import { levelAtDepth } from '../../../rules/monsterStats.ts';
import { isArmedFor } from '../../home/gear/index.ts';
import { statsOf } from '../../home/hero/index.ts';
import { leastAimOn, ownAim, placeAimBelow } from './aim.ts';

function meanOf(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

/** As it will be in a fight, with the ward up if the hero casts it. */
function fightingGuard(content: Content, hero: Hero): number {
  const isWarded = hero.habits.guardian_ward && isArmedFor(content, hero, 'guardian_ward');
  const ward = { cooldownTicks: 0, activeTicks: Number(isWarded) };
  return statsOf(content, { ...hero, abilities: { ...hero.abilities, guardian_ward: ward } }).guard;
}

interface NightOdds {
  guard: number;
  leastAim: number;
  /** The share of the hordes' blows that the hero would parry, in each act and over all of them. */
  byAct: number[];
  parried: number;
}

/** From the dice alone: every pack of every region counts alike, and each monster by its share of the pack. */
export function oddsOn(content: Content, hero: Hero, night: number, moreGuard = 0): NightOdds {
  const { monsters, regions, rules } = content;
  const guard = fightingGuard(content, hero) + moreGuard;
  const byAct = openActs(content).map((act) => {
    const depth = nth(content.nights, night).depths[act.id] ?? 0;
    const parriedOf = (id: string): number => {
      const def = monsters.get(id);
      const aim = ownAim(def, levelAtDepth(def.level, depth, rules.monsters.depth));
      return 1 - hitChance(aim + placeAimBelow(content, night, depth, guard), guard, rules.combat.maxRerolls);
    };
    const packs = act.regions.flatMap((id) => regions.get(id).packs.map((pack) => Object.entries(pack)));
    return meanOf(
      packs.map(
        (pack) => meanOf(pack.map(([id, weight]) => weight * parriedOf(id))) / meanOf(pack.map(([, weight]) => weight)),
      ),
    );
  });
  return { guard, leastAim: leastAimOn(content, night, guard), byAct, parried: meanOf(byAct) };
}
