import { field } from '../../../../content/index.ts';
import { type Conjured, type Monster, saved } from '../../../../entities/index.ts';
import { distance, type Point, sideOf, toward } from '../../../../rules/geometry.ts';
import { px, TICK_SECONDS, ticks } from '../../../../rules/units.ts';
import type { Play } from '../../../sim.ts';
import { hasTarget, monsterMiddle } from '../../combat/index.ts';
import { burstAt } from '../burst.ts';
import { conjure } from '../conjure.ts';
import { defineActive, defineForm, defineRules } from '../kind.ts';
import { rankedWithin } from '../strike.ts';

const rules = defineRules('battery', {
  fuseMs: field.duration,
  gapMs: field.duration,
  lingerMs: field.duration,
  height: field.positive,
  speed: field.positive,
});

/** It bursts where its monster stood when it was fired. With a stage left, it flies on from there at the farthest other. */
const rocket = defineForm('rocket', { stages: saved.count, range: saved.length }, (play, thing) => {
  if (thing.ticksLeft !== 0) return;
  burstAt(play, thing.card, thing, thing.radius, thing.damage);
  const { stages, range } = thing.form;
  const next = stages > 1 ? rankedWithin(play, thing, range).at(-1) : undefined;
  if (next && distance(thing, monsterMiddle(next)) > thing.radius) launch(play, thing, thing, next, stages - 1, range);
});

function launch(play: Play, maker: Conjured, from: Point, target: Monster, stages: number, range: number): void {
  const goal = monsterMiddle(target);
  const speed = px(rules.of(play).speed);
  const { x: vx, y: vy } = toward(from, goal, speed);
  const ticksLeft = Math.max(1, Math.round(distance(from, goal) / speed / TICK_SECONDS));
  const { radius, damage } = maker;
  conjure(play, maker, {
    form: rocket.create({ stages, range }),
    x: from.x,
    y: from.y,
    vx,
    vy,
    radius,
    damage,
    ticksLeft,
  });
}

function aheadOf(play: Play, from: Point, side: number, range: number): Monster[] {
  return rankedWithin(play, from, range).filter(({ body }) => sideOf(from, body) === side);
}

/** When its fuse has burnt, it fires at each monster ahead of it in turn. */
const cart = defineForm(
  'cart',
  { side: saved.facing, rockets: saved.count, stages: saved.count, range: saved.length },
  (play, thing) => {
    const { fuseMs, gapMs, height } = rules.of(play);
    const { side, rockets, stages, range } = thing.form;
    const shot = (thing.ageTicks - ticks(fuseMs)) / ticks(gapMs);
    if (shot < 0 || shot >= rockets || !Number.isInteger(shot)) return;
    const ahead = aheadOf(play, thing, side, range);
    const target = ahead[shot % ahead.length];
    if (target) launch(play, thing, { x: thing.x, y: thing.y - px(height) }, target, stages, range);
  },
);

/** Set down where the hero stands, pointing the way that the hero faces. */
export const battery = defineActive({
  fields: { count: field.several, range: field.positive, size: field.positive, stages: field.several.default(1) },
  stats: ['damage', 'count', 'range', 'cooldownMs'],
  areas: ['size'],
  rules: [rules],
  forms: [cart, rocket],

  fire(play, held, { count, damage, range, size, stages }) {
    const { body, facing } = play.place.avatar;
    if (!body.grounded || !hasTarget(play) || aheadOf(play, body, facing, range).length === 0) return null;
    const { fuseMs, gapMs, lingerMs } = rules.of(play);
    const form = cart.create({ side: facing, rockets: count, stages, range });
    const ticksLeft = ticks(fuseMs + count * gapMs + lingerMs);
    conjure(play, held, { form, x: body.x, y: body.y, radius: px(size), damage, ticksLeft });
    return { side: facing, reach: px(range) };
  },
});
