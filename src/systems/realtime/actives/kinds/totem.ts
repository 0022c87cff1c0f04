import { field } from '../../../../content/index.ts';
import type { Conjured, HeldActive } from '../../../../entities/index.ts';
import { boxOnFeet, distance, type Point, toward, union } from '../../../../rules/geometry.ts';
import { rotated } from '../../../../rules/trig.ts';
import { px, ticks, tileOf } from '../../../../rules/units.ts';
import { terrainOf } from '../../../place/terrain/index.ts';
import type { Play } from '../../../sim.ts';
import { monsterMiddle, targetsIn } from '../../combat/index.ts';
import { conjure, thingsOf } from '../conjure.ts';
import { defineActive, defineForm, defineRules, type LevelOf } from '../kind.ts';
import { freshOf, nearestWithin, woundByCard } from '../strike.ts';
import { dart, dartRules, launchDart, scatterDarts } from './darts.ts';

const fields = {
  count: field.several,
  range: field.positive,
  radius: field.positive,
  durationMs: field.duration,
  shotMs: field.duration,
  ropeDamage: field.whole.default(0),
  ducks: field.few.default(0),
};

export const totemRules = defineRules('totem', {
  height: field.positive,
  apart: field.positive,
  rehitMs: field.duration,
  startlesWithin: field.positive,
  settleMs: field.duration,
});
const postForm = defineForm('totem', {});

/** As far along the hero's floor as there is room to stand. */
function spotAlong(play: Play, side: number, tiles: number): Point {
  const terrain = terrainOf(play);
  const { y } = play.place.avatar.body;
  let { x } = play.place.avatar.body;
  for (let step = 0; step < tiles; step++) {
    const column = tileOf(x) + side;
    if (!terrain.isFloor(column, tileOf(y)) || terrain.isSolid(column, tileOf(y) - 1)) break;
    x += px(side);
  }
  return { x, y };
}

function shoot(play: Play, post: Conjured, { count, range, damage }: LevelOf<typeof fields>): void {
  const { speed, fanTurns } = dartRules.of(play);
  const mouth = { x: post.x, y: post.y - px(totemRules.of(play).height) };
  const target = nearestWithin(play, mouth, range);
  if (!target) return;
  const aim = toward(mouth, monsterMiddle(target), px(speed));
  for (let shot = 0; shot < count; shot++) {
    launchDart(play, post, mouth, rotated(aim, (shot - (count - 1) / 2) * fanTurns), damage);
  }
}

/** A jump beside the post sends its flock up. `chargeTicks` is the time until it has settled again. */
function startle(play: Play, held: HeldActive, post: Conjured, { ducks, damage }: LevelOf<typeof fields>): void {
  const { height, startlesWithin, settleMs } = totemRules.of(play);
  const { body } = play.place.avatar;
  held.chargeTicks = Math.max(0, held.chargeTicks - 1);
  if (held.chargeTicks > 0 || body.vy >= 0 || distance(body, post) > px(startlesWithin)) return;
  held.chargeTicks = ticks(settleMs);
  scatterDarts(play, post, { x: post.x, y: post.y - px(height) }, ducks, damage);
}

/** Planted where the hero stands. It draws monsters to itself and fires at them. With a rope there are two. */
export const totem = defineActive({
  fields,
  stats: ['damage', 'count', 'range', 'durationMs', 'shotMs', 'cooldownMs'],
  areas: ['radius'],
  durations: ['durationMs'],
  rules: [totemRules],
  forms: [postForm, dart],
  stance: ({ ducks }) => (ducks > 0 ? 'keepJumping' : undefined),

  tend(play, held, level) {
    const { height, rehitMs } = totemRules.of(play);
    const posts = thingsOf(play, held, postForm);
    for (const post of posts) if (post.ageTicks % ticks(level.shotMs) === 1) shoot(play, post, level);
    if (level.ducks > 0 && posts[0]) startle(play, held, posts[0], level);
    if (level.ropeDamage === 0 || posts.length < 2) return;
    const rope = posts.map((post) => boxOnFeet(post, { w: 1, h: px(height) })).reduce(union);
    const crossing = targetsIn(play, rope);
    for (const monster of freshOf(play, held, crossing, ticks(rehitMs))) {
      woundByCard(play, monster, held.id, level.ropeDamage, { pastShield: true, steady: true });
    }
  },

  fire(play, held, { range, radius, durationMs, ropeDamage }) {
    const { body, facing } = play.place.avatar;
    if (!body.grounded || !nearestWithin(play, body, range)) return null;
    for (const old of thingsOf(play, held, postForm)) old.ticksLeft = 0;
    for (const side of ropeDamage > 0 ? [-1, 1] : [0]) {
      const spot = spotAlong(play, side, totemRules.of(play).apart / 2);
      const form = postForm.create({});
      conjure(play, held, { form, ...spot, lures: true, radius: px(radius), ticksLeft: ticks(durationMs) });
    }
    return { side: facing, reach: px(radius) };
  },
});
