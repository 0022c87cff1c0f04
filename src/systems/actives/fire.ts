import { type ActiveDef, type ActiveLevel, nth } from '../../content/index.ts';
import type { HeldActive } from '../../entities/index.ts';
import type { Point } from '../../rules/geometry.ts';
import { ticks } from '../../rules/units.ts';
import { perkOf } from '../hero/index.ts';
import { heroMiddle } from '../movement/index.ts';
import { emit, type Play } from '../sim.ts';
import { cone } from './cone.ts';
import { darts } from './darts.ts';
import type { ActiveKind } from './kind.ts';
import { beadsOf, orbit } from './orbit.ts';

const KINDS: { [Kind in ActiveDef['kind']]: ActiveKind<Kind> } = { darts, cone, orbit };

function runActive<Kind extends ActiveDef['kind']>(
  play: Play,
  held: HeldActive,
  kind: Kind,
  level: ActiveLevel<Kind>,
): void {
  if (held.activeTicks > 0) {
    held.activeTicks -= 1;
    KINDS[kind].sustain?.(play, held, level);
  }
  if (held.cooldownTicks > 0 && --held.cooldownTicks > 0) return;
  const fired = KINDS[kind].fire(play, held, level);
  if (!fired) return;
  held.cooldownTicks = ticks((level.cooldownMs * (100 - perkOf(play, 'cooldownPercent'))) / 100);
  emit(play, 'activeFired', { card: held.id, level: held.level, ...heroMiddle(play), ...fired });
}

export function fireActives(play: Play): void {
  for (const held of play.run.build.actives) {
    const { kind, levels } = play.content.actives.get(held.id);
    runActive(play, held, kind, nth<ActiveLevel<typeof kind>>(levels, held.level));
  }
}

/** The orbits that are out now. */
export function orbitsIn(play: Play): { card: string; beads: Point[] }[] {
  return play.run.build.actives.flatMap((held) => {
    const active = play.content.actives.get(held.id);
    if (active.kind !== 'orbit' || held.activeTicks === 0) return [];
    return { card: held.id, beads: beadsOf(play, held, nth(active.levels, held.level)) };
  });
}

/** Takes back all that the hero's cards have in the air. */
export function recallActives({ place, run }: Play): void {
  place.shots = [];
  place.arrows = [];
  for (const held of run.build.actives) held.activeTicks = 0;
}
