import { field } from '../../../../content/index.ts';
import { type Conjured, saved } from '../../../../entities/index.ts';
import { distance, sideOf, toward } from '../../../../rules/geometry.ts';
import { rotated } from '../../../../rules/trig.ts';
import { px, TICK_SECONDS, ticks } from '../../../../rules/units.ts';
import { heroMiddle } from '../../../place/movement/index.ts';
import type { Play } from '../../../sim.ts';
import { monsterMiddle } from '../../combat/index.ts';
import { conjure, steerTo } from '../conjure.ts';
import { defineActive, defineForm, defineRules } from '../kind.ts';
import { freshOf, nearestWithin, touching, woundByCard } from '../strike.ts';

const rules = defineRules('sickle', { fanTurns: field.positive, rehitMs: field.duration, lifeMs: field.duration });

function catchBlade({ place, run }: Play, blade: Conjured, isRethrown = false): void {
  blade.ticksLeft = 0;
  const held = run.build.actives.find(({ id }) => id === blade.card);
  if (held && isRethrown && !place.avatar.body.grounded) held.cooldownTicks = 0;
}

const sickle = defineForm(
  'sickle',
  { speed: saved.speed, outTicks: saved.signed, hoverTicks: saved.signed, rethrown: saved.flag.optional() },
  (play, thing) => {
    const { speed, outTicks, hoverTicks } = thing.form;
    const hero = heroMiddle(play);
    // What it cut on the way out it can cut again on the way back.
    if (thing.ageTicks === outTicks) Object.assign(thing, { vx: 0, vy: 0, recentHits: [] });
    if (thing.ageTicks >= outTicks + hoverTicks) {
      steerTo(thing, hero, speed);
      if (distance(thing, hero) <= thing.radius) catchBlade(play, thing, thing.form.rethrown);
    }
    for (const monster of freshOf(play, thing, touching(play, thing, thing.radius), ticks(rules.of(play).rehitMs))) {
      woundByCard(play, monster, thing.card, thing.damage, { from: thing });
    }
  },
);

/** Flies out through the nearest monster to the end of its range, and comes back to wherever the hero is. */
export const boomerang = defineActive({
  fields: {
    count: field.several,
    range: field.positive,
    size: field.positive,
    speed: field.positive,
    hoverMs: field.ms.default(0),
    rethrown: field.off,
  },
  stats: ['damage', 'count', 'range', 'cooldownMs'],
  areas: ['size'],
  durations: ['hoverMs'],
  rules: [rules],
  forms: [sickle],
  stance: ({ rethrown }) => (rethrown ? 'keepJumping' : undefined),

  fire(play, held, { count, damage, range, size, speed, hoverMs, rethrown }) {
    const from = heroMiddle(play);
    const target = nearestWithin(play, from, range);
    if (!target) return null;
    const { fanTurns, lifeMs } = rules.of(play);
    const side = sideOf(from, target.body);
    // One that hangs there stops on the monster instead.
    const out = hoverMs > 0 ? distance(from, monsterMiddle(target)) : px(range);
    for (let blade = 0; blade < count; blade++) {
      const { x: vx, y: vy } = rotated(toward(from, monsterMiddle(target), px(speed)), -side * blade * fanTurns);
      const outTicks = Math.ceil(out / px(speed) / TICK_SECONDS);
      const form = sickle.create({
        speed: px(speed),
        outTicks,
        hoverTicks: ticks(hoverMs),
        rethrown: rethrown && blade === 0,
      });
      conjure(play, held, { form, ...from, vx, vy, radius: px(size) / 2, damage, ticksLeft: ticks(lifeMs + hoverMs) });
    }
    return { side, reach: px(range) };
  },
});
