import { field } from '../../../../content/index.ts';
import { saved } from '../../../../entities/index.ts';
import { lengthOf, type Point, sideOf, toward } from '../../../../rules/geometry.ts';
import { cosTurns, sinTurns } from '../../../../rules/trig.ts';
import { px, ticks, tileOf } from '../../../../rules/units.ts';
import { heroMiddle } from '../../../place/movement/index.ts';
import { terrainOf } from '../../../place/terrain/index.ts';
import type { Play } from '../../../sim.ts';
import { gapTo, monsterMiddle, nearest, targetsOf } from '../../combat/index.ts';
import { bomb } from '../burst.ts';
import { conjure, type Maker } from '../conjure.ts';
import { defineActive, defineForm, defineRules } from '../kind.ts';
import { hasHit, nearestWithin, woundByCard } from '../strike.ts';

export const dartRules = defineRules('dart', {
  fanTurns: field.positive,
  turnSharePerTick: field.positive.max(1),
  radiusPx: field.whole,
  lifeMs: field.duration,
  /** For those that another kind lets fly. */
  speed: field.positive,
  sealMs: field.duration,
});

/** It seeks, and goes on through `pierce` more monsters. One with a `sealRadius` sticks instead, and bursts. */
export const dart = defineForm(
  'dart',
  { speed: saved.speed, pierce: saved.signed, sealRadius: saved.length.optional() },
  (play, thing) => {
    const { recentHits } = thing;
    const targets = targetsOf(play);
    const unhit = recentHits.length === 0 ? targets : targets.filter((monster) => !hasHit(recentHits, monster));
    const target = nearest(unhit, thing);
    if (!target) {
      // With nothing to seek, it ends at the first wall.
      if (terrainOf(play).isSolid(tileOf(thing.x), tileOf(thing.y))) thing.ticksLeft = 0;
      return;
    }
    const { turnSharePerTick, lifeMs } = dartRules.of(play);
    const wanted = toward(thing, monsterMiddle(target), thing.form.speed);
    thing.vx += (wanted.x - thing.vx) * turnSharePerTick;
    thing.vy += (wanted.y - thing.vy) * turnSharePerTick;
    if (gapTo(target, thing.x, thing.y) > thing.radius) return;
    thing.recentHits.push({ monster: target.id, untilTick: play.world.tick + ticks(lifeMs) });
    if (thing.recentHits.length > thing.form.pierce) thing.ticksLeft = 0;
    const { x, y, damage, form } = thing;
    if (!form.sealRadius) return woundByCard(play, target, thing.card, damage, { from: thing });
    const ticksLeft = ticks(dartRules.of(play).sealMs);
    conjure(play, thing, {
      form: bomb.create({ stuckTo: target.id }),
      x,
      y,
      radius: form.sealRadius,
      damage,
      ticksLeft,
    });
  },
);

export function launchDart(
  play: Play,
  maker: Maker,
  from: Point,
  velocity: Point,
  damage: number,
  pierce = 0,
  sealRadius = 0,
): void {
  const { radiusPx: radius, lifeMs } = dartRules.of(play);
  const { x: vx, y: vy } = velocity;
  const form = dart.create({ speed: lengthOf(vx, vy), pierce, sealRadius });
  conjure(play, maker, { form, ...from, vx, vy, radius, damage, ticksLeft: ticks(lifeMs) });
}

/** Spread evenly over the half circle above a point. */
export function scatterDarts(play: Play, maker: Maker, from: Point, count: number, damage: number): void {
  const speed = px(dartRules.of(play).speed);
  for (let nth = 1; nth <= count; nth++) {
    const turns = nth / (count + 1) / 2;
    launchDart(play, maker, from, { x: speed * cosTurns(turns), y: -speed * sinTurns(turns) }, damage);
  }
}

/** Thrown in a fan; each then seeks the monster nearest to itself, through walls. */
export const darts = defineActive({
  fields: {
    count: field.several,
    speed: field.positive,
    range: field.positive,
    pierce: field.whole.default(0),
    sealRadius: field.nonNegative.default(0),
  },
  stats: ['damage', 'count', 'range', 'cooldownMs'],
  areas: ['sealRadius'],
  rules: [dartRules],
  forms: [dart, bomb],

  fire(play, held, { count, damage, range, speed, pierce, sealRadius }) {
    const from = heroMiddle(play);
    const target = nearestWithin(play, from, range);
    if (!target) return null;
    const side = sideOf(from, target.body);
    for (let nth = 1; nth <= count; nth++) {
      const turns = nth * dartRules.of(play).fanTurns;
      const velocity = { x: side * px(speed) * cosTurns(turns), y: -px(speed) * sinTurns(turns) };
      launchDart(play, held, from, velocity, damage, pierce, px(sealRadius));
    }
    return { side, reach: px(range) };
  },
});
