import { field } from '../../../../content/index.ts';
import { centreOf, type Point, type Rect, union } from '../../../../rules/geometry.ts';
import { px, tileOf } from '../../../../rules/units.ts';
import { heroMiddle } from '../../../place/movement/index.ts';
import { terrainOf } from '../../../place/terrain/index.ts';
import { emit, type Play } from '../../../sim.ts';
import { overlapsMonster, targetsOf } from '../../combat/index.ts';
import { companionsOf, steerTo, thingsOf } from '../conjure.ts';
import { defineActive, defineForm, defineRules } from '../kind.ts';
import { nearestWithin, woundByCard } from '../strike.ts';

const rules = defineRules('kite', { height: field.positive, gap: field.positive, depth: field.positive });
const flier = defineForm('kite', {});

/** From the kite down to the first solid floor. */
function columnUnder(play: Play, { x, y }: Point, width: number): Rect {
  const terrain = terrainOf(play);
  const deepest = tileOf(y + px(rules.of(play).depth));
  // It may be flying inside a low ceiling.
  let row = tileOf(Math.max(y, heroMiddle(play).y));
  while (row < deepest && !terrain.isSolid(tileOf(x), row)) row++;
  return { x: x - width / 2, y, w: width, h: px(row) - y };
}

/** Flies above the hero, drifts over the nearest monster below it, and strikes straight down. */
export const kite = defineActive({
  fields: { count: field.several, range: field.positive, size: field.positive, speed: field.positive, net: field.off },
  stats: ['damage', 'count', 'range', 'cooldownMs'],
  areas: ['size'],
  rules: [rules],
  forms: [flier],

  tend(play, held, { count, range, speed }) {
    const { height, gap } = rules.of(play);
    const hero = heroMiddle(play);
    const y = hero.y - px(height);
    const below = targetsOf(play).filter(({ body }) => body.y > y);
    const x = nearestWithin(play, hero, range, below)?.body.x ?? hero.x - play.place.avatar.facing * px(gap);
    for (const [index, each] of companionsOf(play, held, flier, {}, count).entries()) {
      // The first takes the middle, and the rest go to either side of it in turn.
      const place = Math.ceil(index / 2) * (index % 2 === 0 ? -1 : 1);
      steerTo(each, { x: x + place * px(gap), y }, px(speed));
    }
  },

  fire(play, held, { damage, size, net }) {
    const targets = targetsOf(play);
    if (targets.length === 0) return null;
    const columns = thingsOf(play, held, flier).map((each) => columnUnder(play, each, px(size)));
    const zones = net ? [columns.reduce(union)] : columns;
    const caught = targets.filter((monster) => zones.some((zone) => overlapsMonster(zone, monster)));
    if (caught.length === 0) return null;
    for (const zone of zones) {
      const { x } = centreOf(zone);
      const [from, to] = [
        { x, y: zone.y },
        { x, y: zone.y + zone.h },
      ];
      emit(play, 'boltStruck', { card: held.id, awakened: held.awakened, from, to, width: zone.w });
    }
    for (const monster of caught) woundByCard(play, monster, held.id, damage, { pastShield: true });
    return { side: play.place.avatar.facing, reach: px(size) };
  },
});
