import { field } from '../../../../content/index.ts';
import { saved } from '../../../../entities/index.ts';
import { boxOnFeet, sideOf } from '../../../../rules/geometry.ts';
import { px, TICK_SECONDS, ticks, tileOf } from '../../../../rules/units.ts';
import { terrainOf } from '../../../place/terrain/index.ts';
import { nearest, targetsIn } from '../../combat/index.ts';
import { burstAt } from '../burst.ts';
import { conjure } from '../conjure.ts';
import { defineActive, defineForm, defineRules } from '../kind.ts';
import { isAtApex } from '../moves.ts';
import { freshOf, touching, woundByCard } from '../strike.ts';

const rules = defineRules('wave', { leastGapMs: field.duration });

/** As tall as its radius. It ends at a wall or where its floor does. */
export const crest = defineForm('wave', { strong: saved.flag }, (play, thing) => {
  const terrain = terrainOf(play);
  const touched = targetsIn(play, boxOnFeet(thing, { w: px(1), h: thing.radius }));
  for (const monster of freshOf(play, thing, touched, (thing.ticksLeft ?? 0) + 1)) {
    woundByCard(play, monster, thing.card, thing.damage, { from: { x: thing.x - thing.vx, y: thing.y } });
  }
  const [column, row] = [tileOf(thing.x), tileOf(thing.y)];
  if (!terrain.isFloor(column, row) || terrain.isSolid(column, row - 1)) thing.ticksLeft = 0;
});

/** Rolls along the hero's floor toward the nearest monster on it, and is stronger just after a landing. */
export const wave = defineActive({
  fields: {
    reach: field.positive,
    size: field.positive,
    speed: field.positive,
    landingMs: field.duration,
    landingDamage: field.count,
    bothSides: field.off,
    onLanding: field.off,
    skyRadius: field.nonNegative.default(0),
  },
  stats: ['damage', 'landingDamage', 'reach', 'cooldownMs'],
  areas: ['reach', 'size', 'skyRadius'],
  rules: [rules],
  forms: [crest],
  stance: ({ skyRadius }) => (skyRadius > 0 ? 'keepJumping' : undefined),

  tend(play, held, { cooldownMs, onLanding, skyRadius }) {
    held.chargeTicks = play.place.avatar.body.grounded ? held.chargeTicks + 1 : 0;
    const isRested = ticks(cooldownMs) - held.cooldownTicks >= ticks(rules.of(play).leastGapMs);
    const isCue = (onLanding && held.chargeTicks === 1) || (skyRadius > 0 && isAtApex(play));
    if (isCue && isRested) held.cooldownTicks = 0;
  },

  fire(play, held, { damage, landingDamage, landingMs, reach, size, speed, bothSides, skyRadius }) {
    const { body, facing } = play.place.avatar;
    if (skyRadius > 0 && isAtApex(play) && touching(play, body, px(skyRadius)).length > 0) {
      burstAt(play, held.id, body, px(skyRadius), landingDamage);
      return { side: facing, reach: px(skyRadius) };
    }
    if (!body.grounded) return null;
    const path = boxOnFeet(body, { w: 2 * px(reach), h: px(size) });
    const target = nearest(targetsIn(play, path), body);
    if (!target) return null;
    const side = sideOf(body, target.body);
    const strong = held.chargeTicks <= ticks(landingMs);
    for (const way of bothSides ? [side, -side] : [side]) {
      conjure(play, held, {
        form: crest.create({ strong }),
        x: body.x,
        y: body.y,
        vx: way * px(speed),
        radius: px(size),
        damage: strong ? landingDamage : damage,
        ticksLeft: Math.ceil(reach / speed / TICK_SECONDS),
      });
    }
    return { side, reach: px(reach) };
  },
});
