import { z } from 'zod';
import { field } from '../../../../content/index.ts';
import type { Conjured, Monster } from '../../../../entities/index.ts';
import { distance, distanceToRect, minBy, type Point, sideOf } from '../../../../rules/geometry.ts';
import { px } from '../../../../rules/units.ts';
import { heroMiddle } from '../../../place/movement/index.ts';
import { drawIn, isWanted } from '../../../run/growth/index.ts';
import type { Play } from '../../../sim.ts';
import { boxOf, monsterMiddle, nearest } from '../../combat/index.ts';
import { breakShots } from '../../monsters/index.ts';
import { companionsOf, steerTo, thingsOf } from '../conjure.ts';
import { defineActive, defineForm, defineRules } from '../kind.ts';
import { touching, woundByCard } from '../strike.ts';

const rules = defineRules('hound', { heel: field.positive, bite: field.positive });
const dogForm = defineForm('hound', { doing: z.enum(['heel', 'chase', 'fetch']) });

/** Of the monsters near the hero, the first dog takes the nearest to itself. The others each keep to one of their own. */
function preyOf(play: Play, dog: Conjured, nth: number, range: number): Monster | undefined {
  const near = touching(play, heroMiddle(play), px(range));
  return nth === 0 ? nearest(near, dog) : near.at(-nth % near.length);
}

/** Where it goes when it has nothing to bite: to a pickup, which it sends to the hero, or to heel. */
function errandOf(play: Play, dog: Conjured, nth: number, range: number): { doing: 'fetch' | 'heel'; goal: Point } {
  const { heel, bite } = rules.of(play);
  const { body, facing } = play.place.avatar;
  const lying = play.place.pickups.filter(
    (pickup) =>
      pickup.speed === 0 && pickup.ageTicks > 0 && isWanted(play, pickup) && distance(pickup, body) <= px(range),
  );
  const find = minBy(lying, (pickup) => distance(pickup, dog));
  if (find && distance(find, dog) <= px(bite)) drawIn(play, find);
  return find
    ? { doing: 'fetch', goal: find }
    : { doing: 'heel', goal: { x: body.x - facing * px(heel) * (nth + 1), y: body.y } };
}

/** A spirit dog, which no wall or gap stops. Between bites it fetches what has dropped. */
export const hound = defineActive({
  fields: {
    range: field.positive,
    speed: field.positive,
    blast: field.nonNegative.default(0),
    breaksShots: field.off,
    dogs: field.several.default(1),
  },
  stats: ['damage', 'range', 'cooldownMs'],
  areas: ['blast'],
  rules: [rules],
  forms: [dogForm],

  tend(play, held, { range, speed, breaksShots, dogs }) {
    const bite = px(rules.of(play).bite);
    for (const [nth, dog] of companionsOf(play, held, dogForm, { doing: 'heel' }, dogs).entries()) {
      const prey = preyOf(play, dog, nth, range);
      const errand = errandOf(play, dog, nth, range);
      const isChasing = prey && (held.cooldownTicks === 0 || errand.doing === 'heel');
      const goal = isChasing
        ? { x: prey.body.x + (sideOf(prey.body, dog) * (prey.size.w + bite)) / (2 + nth), y: prey.body.y }
        : errand.goal;
      dog.form.doing = isChasing ? 'chase' : errand.doing;
      steerTo(dog, goal, px(speed));
      if (breaksShots) breakShots(play, (box) => distanceToRect(dog, box) <= 2 * bite);
    }
  },

  fire(play, held, { damage, range, blast }) {
    let fired = null;
    for (const [nth, dog] of thingsOf(play, held, dogForm).entries()) {
      const prey = preyOf(play, dog, nth, range);
      if (!prey || distanceToRect(dog, boxOf(prey)) > px(rules.of(play).bite)) continue;
      const from = monsterMiddle(prey);
      for (const monster of blast > 0 ? touching(play, from, px(blast)) : [prey]) {
        woundByCard(play, monster, held.id, damage, { from: dog, burns: blast > 0 });
      }
      fired ??= { side: sideOf(dog, prey.body), reach: px(blast), from };
    }
    return fired;
  },
});
