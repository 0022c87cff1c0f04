import { field } from '../../../../content/index.ts';
import type { Monster } from '../../../../entities/index.ts';
import { type Point, sideOf } from '../../../../rules/geometry.ts';
import { px, ticks } from '../../../../rules/units.ts';
import { heroMiddle } from '../../../place/movement/index.ts';
import { terrainOf } from '../../../place/terrain/index.ts';
import { emit } from '../../../sim.ts';
import { distanceToMiddle, monsterMiddle, targetsOf } from '../../combat/index.ts';
import { conjure } from '../conjure.ts';
import { defineActive, defineForm, defineRules } from '../kind.ts';
import { nearestWithin, woundByCard } from '../strike.ts';

const pearlRules = defineRules('pearl', { height: field.positive, zapMs: field.duration });

/** It hangs in the air, and strikes the nearest monster again and again. */
const pearl = defineForm('pearl', {}, (play, thing) => {
  if (thing.ageTicks % ticks(pearlRules.of(play).zapMs) !== 0) return;
  const { card, awakened, x, y, radius, damage } = thing;
  const target = nearestWithin(play, thing, radius / px(1));
  if (!target) return;
  emit(play, 'boltStruck', { card, awakened, from: { x, y }, to: monsterMiddle(target), width: 0 });
  woundByCard(play, target, card, damage, { from: thing });
});

/** Strikes the nearest monster in sight, then jumps from each that it strikes to the nearest others, `count` in all. */
export const chain = defineActive({
  fields: {
    count: field.several,
    range: field.positive,
    reach: field.positive,
    forks: field.several.default(1),
    pearlMs: field.ms.default(0),
  },
  stats: ['damage', 'count', 'reach', 'range', 'cooldownMs'],
  areas: ['reach'],
  durations: ['pearlMs'],
  rules: [pearlRules],
  forms: [pearl],

  fire(play, held, { count, damage, range, reach, forks, pearlMs }) {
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
    if (pearlMs > 0) {
      const y = start.y - px(pearlRules.of(play).height);
      conjure(play, held, {
        form: pearl.create({}),
        x: start.x,
        y,
        radius: px(range),
        damage,
        ticksLeft: ticks(pearlMs),
      });
    }
    return { side: sideOf(start, first.body), reach: px(range) };
  },
});
