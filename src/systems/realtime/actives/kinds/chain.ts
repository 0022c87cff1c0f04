import { field } from '../../../../content/index.ts';
import type { Monster } from '../../../../entities/index.ts';
import { type Point, sideOf } from '../../../../rules/geometry.ts';
import { px } from '../../../../rules/units.ts';
import { heroMiddle } from '../../../place/movement/index.ts';
import { terrainOf } from '../../../place/terrain/index.ts';
import { emit } from '../../../sim.ts';
import { distanceToMiddle, monsterMiddle, targetsOf } from '../../combat/index.ts';
import { defineActive } from '../kind.ts';
import { nearestWithin, woundByCard } from '../strike.ts';

/** Strikes the nearest monster in sight, then jumps from each that it strikes to the nearest others, `count` in all. */
export const chain = defineActive({
  fields: { count: field.several, range: field.positive, reach: field.positive, forks: field.several.default(1) },
  stats: ['damage', 'count', 'reach', 'range', 'cooldownMs'],
  areas: ['reach'],

  fire(play, held, { count, damage, range, reach, forks }) {
    const start = heroMiddle(play);
    let unstruck = targetsOf(play);
    const inSight = unstruck.filter(
      (monster) =>
        distanceToMiddle(monster, start.x, start.y) <= px(range) &&
        terrainOf(play).isClear(start, monsterMiddle(monster)),
    );
    const first = nearestWithin(play, start, range, inSight);
    if (!first) return null;
    const struck: Point[] = [];
    function strike(from: Point, monster: Monster): void {
      unstruck = unstruck.filter((other) => other !== monster);
      struck.push(monsterMiddle(monster));
      emit(play, 'boltStruck', { card: held.id, awakened: held.awakened, from, to: monsterMiddle(monster), width: 0 });
      woundByCard(play, monster, held.id, damage, { from });
    }
    strike(start, first);
    for (const from of struck) {
      for (let fork = 0; fork < forks && struck.length < count; fork++) {
        const next = nearestWithin(play, from, reach, unstruck);
        if (next) strike(from, next);
      }
    }
    return { side: sideOf(start, first.body), reach: px(range) };
  },
});
