import { field } from '../../../../content/index.ts';
import type { HeldActive } from '../../../../entities/index.ts';
import { boxAround, centreOf, overlaps, type Point, type Rect, toward } from '../../../../rules/geometry.ts';
import { cosTurns, sinTurns } from '../../../../rules/trig.ts';
import { px, ticks } from '../../../../rules/units.ts';
import { heroMiddle } from '../../../place/movement/index.ts';
import type { Play } from '../../../sim.ts';
import { boxOf, hasTarget, targetsOf } from '../../combat/index.ts';
import { breakShots } from '../../monsters/index.ts';
import { defineActive, defineRules, type LevelOf } from '../kind.ts';
import { isAtApex } from '../moves.ts';
import { freshOf, woundByCard } from '../strike.ts';
import { dart, dartRules, launchDart } from './darts.ts';

const fields = {
  count: field.several,
  radius: field.positive,
  size: field.positive,
  turnMs: field.duration,
  durationMs: field.duration,
  rehitMs: field.duration,
  rings: field.several.default(1),
  flingDamage: field.whole.default(0),
};

const rules = defineRules('orbit', { ringGap: field.positive });

/** Each further ring lies outside the last, and turns the other way. */
function beadsOf(play: Play, held: HeldActive, { count, radius, turnMs, rings }: LevelOf<typeof fields>): Point[] {
  const centre = heroMiddle(play);
  const beads: Point[] = [];
  for (let bead = 0; bead < count * rings; bead++) {
    const ring = Math.floor(bead / count);
    const turns = bead / count + ((ring % 2 === 0 ? 1 : -1) * held.chargeTicks) / ticks(turnMs);
    const out = px(radius + ring * rules.of(play).ringGap);
    beads.push({ x: centre.x + out * cosTurns(turns), y: centre.y + out * sinTurns(turns) });
  }
  return beads;
}

function beadOn(beads: readonly Rect[], box: Rect): Rect | undefined {
  return beads.find((bead) => overlaps(bead, box));
}

/** Each flies outward, and then seeks. */
function fling(play: Play, held: HeldActive, level: LevelOf<typeof fields>): void {
  const centre = heroMiddle(play);
  for (const bead of beadsOf(play, held, level)) {
    launchDart(play, held, bead, toward(centre, bead, px(dartRules.of(play).speed)), level.flingDamage);
  }
  held.activeTicks = 0;
}

/** Circles the hero for a while, hurting what it touches and breaking shots. */
export const orbit = defineActive({
  fields,
  stats: ['damage', 'count', 'durationMs', 'rehitMs', 'cooldownMs'],
  areas: ['radius', 'size'],
  durations: ['durationMs'],
  rules: [rules],
  forms: [dart],
  stance: ({ flingDamage }) => (flingDamage > 0 ? 'keepJumping' : undefined),

  tend(play, held, level) {
    held.chargeTicks = held.activeTicks > 0 ? held.chargeTicks + 1 : 0;
    if (held.activeTicks === 0) return;
    if (level.flingDamage > 0 && isAtApex(play) && hasTarget(play)) return fling(play, held, level);
    held.activeTicks -= 1;
    const beads = beadsOf(play, held, level).map((bead) => boxAround(bead, { w: px(level.size), h: px(level.size) }));
    const touched = targetsOf(play).filter((monster) => beadOn(beads, boxOf(monster)));
    for (const monster of freshOf(play, held, touched, ticks(level.rehitMs))) {
      const bead = beadOn(beads, boxOf(monster));
      woundByCard(play, monster, held.id, level.damage, { from: bead && centreOf(bead) });
    }
    breakShots(play, (box) => beadOn(beads, box) !== undefined);
  },

  fire(play, held, { durationMs, radius }) {
    if (!hasTarget(play)) return null;
    held.activeTicks = ticks(durationMs);
    return { side: play.place.avatar.facing, reach: px(radius) };
  },

  halo: (play, held, level) =>
    held.activeTicks === 0 ? [] : beadsOf(play, held, level).map(({ x, y }) => ({ x, y, radius: px(level.size) / 2 })),
});
