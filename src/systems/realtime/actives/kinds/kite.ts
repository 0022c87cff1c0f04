import { field } from '../../../../content/index.ts';
import type { HeldActive, Monster } from '../../../../entities/index.ts';
import { centreOf, clamp, type Point, type Rect, union } from '../../../../rules/geometry.ts';
import { sinTurns } from '../../../../rules/trig.ts';
import { px, ticks, tileOf } from '../../../../rules/units.ts';
import { heroMiddle } from '../../../place/movement/index.ts';
import { terrainOf } from '../../../place/terrain/index.ts';
import { emit, type Play } from '../../../sim.ts';
import { gapTo, overlapsMonster, targetsOf } from '../../combat/index.ts';
import { companionsOf, steerTo, thingsOf } from '../conjure.ts';
import { defineActive, defineForm, defineRules } from '../kind.ts';
import { freshOf, nearestWithin, woundByCard } from '../strike.ts';

const rules = defineRules('kite', {
  height: field.positive,
  gap: field.positive,
  depth: field.positive,
  sweepMs: field.duration,
  stringPx: field.whole,
  rehitMs: field.duration,
});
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

function isOnString(monster: Monster, from: Point, to: Point, widthPx: number): boolean {
  const dx = to.x - from.x;
  const dy = to.y - from.y;
  const { body, size } = monster;
  const along = ((body.x - from.x) * dx + (body.y - size.h / 2 - from.y) * dy) / (dx * dx + dy * dy || 1);
  const share = clamp(along, 0, 1);
  return gapTo(monster, from.x + share * dx, from.y + share * dy) <= widthPx;
}

/** Each swings over the hero from one side down to the other, and its string cuts what it crosses. */
function sweep(play: Play, held: HeldActive, count: number, range: number, speed: number, damage: number): void {
  const { height, sweepMs, stringPx, rehitMs } = rules.of(play);
  const hero = heroMiddle(play);
  let turns = play.run.clockTicks / ticks(sweepMs);
  for (const each of companionsOf(play, held, flier, {}, count)) {
    const across = sinTurns(turns);
    steerTo(each, { x: hero.x + across * px(range), y: hero.y - px(height) * (1 - across * across) }, px(speed));
    turns += 1 / count;
    const crossed = targetsOf(play).filter((monster) => isOnString(monster, hero, each, stringPx));
    for (const monster of freshOf(play, held, crossed, ticks(rehitMs))) {
      woundByCard(play, monster, held.id, damage, { pastShield: true, steady: true });
    }
  }
}

/** Flies above the hero, drifts over the nearest monster below it, and strikes straight down. */
export const kite = defineActive({
  fields: {
    count: field.several,
    range: field.positive,
    size: field.positive,
    speed: field.positive,
    net: field.off,
    stringDamage: field.whole.default(0),
  },
  stats: ['damage', 'count', 'range', 'cooldownMs'],
  areas: ['size'],
  rules: [rules],
  forms: [flier],

  tend(play, held, { count, range, speed, stringDamage }) {
    if (stringDamage > 0) return sweep(play, held, count, range, speed, stringDamage);
    const { height, gap } = rules.of(play);
    const hero = heroMiddle(play);
    const y = hero.y - px(height);
    let prey = nearestWithin(play, hero, range);
    // The nearest is seldom above it.
    if (prey && prey.body.y <= y)
      prey = nearestWithin(
        play,
        hero,
        range,
        targetsOf(play).filter(({ body }) => body.y > y),
      );
    const x = prey?.body.x ?? hero.x - play.place.avatar.facing * px(gap);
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
