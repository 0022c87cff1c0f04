/**
 * A player's first descent teaches the bell: it fills early in the first fight, the pack leaves time to ring it, and some
 * of the pack is left for the echo. No die is loaded, and the map is the one that its link gives.
 */

import type { EventOf } from '../../../entities/index.ts';
import { pickKind } from '../../../rules/hordes.ts';
import { createRng, shuffled } from '../../../rules/rng.ts';
import { ticks } from '../../../rules/units.ts';
import { chargeBell } from '../../cards/bell/index.ts';
import { spawnSpots } from '../../place/dungeon/index.ts';
import { graphOf } from '../../place/navigation/index.ts';
import { cancelAttacks } from '../../realtime/combat/index.ts';
import { spawnMonster } from '../../realtime/monsters/index.ts';
import { type Play, regionOf } from '../../sim.ts';

function holdPackBack({ place, world }: Play, forTicks: number): void {
  place.nextWindupTick = Math.max(place.nextWindupTick, world.tick + forTicks);
}

/** Each tick. A hero with one quarter left gets a full bell, and for a while is left alone to ring it. */
export function teachBell(play: Play): void {
  const { content, place, run } = play;
  if (run.bell.lessonTicks === null || !place.encounter?.risen) return;
  const { fillMs, mercyMs } = content.rules.bell.firstRun;
  run.bell.lessonTicks += 1;
  const isNearDeath = run.quarters === 1 && run.bell.lessonTicks <= ticks(mercyMs);
  chargeBell(play, isNearDeath ? 1 : 1 / ticks(fillMs));
  if (!isNearDeath) return;
  holdPackBack(play, 1);
  // One that was already winding up would land as the last wound's safety ends.
  cancelAttacks(play);
}

/** Time to read the hint. */
export function pauseForLesson(play: Play): void {
  if (play.run.bell.lessonTicks !== null) holdPackBack(play, ticks(play.content.rules.bell.firstRun.pauseMs));
}

export function endLesson({ run }: Play): void {
  run.bell.lessonTicks = null;
}

function raiseLatecomers(play: Play): void {
  const { content, place, run } = play;
  const { encounter } = place;
  if (!encounter) return;
  const wanted = Math.min(place.spawnBudget, content.rules.bell.firstRun.leastLeft - encounter.monsters.length);
  if (wanted <= 0) return;
  const { room } = encounter;
  // So that the packs to come are those of anyone else with this seed.
  const rng = createRng(run.seed, 'latecomers');
  const spots = shuffled(rng, spawnSpots(content, graphOf(play, room), place.avatar.body));
  for (const at of spots.slice(0, wanted)) {
    const kind = pickKind(rng, regionOf(play).firstPack);
    encounter.monsters.push(spawnMonster(play, { kind, at, room, source: 'room_entry' }).id);
    place.spawnBudget -= 1;
  }
}

/** The ring's dead have been struck from the pack by now. */
export function followFirstRing(play: Play, { kind }: EventOf<'duelEnded'>): void {
  if (kind !== 'bell' || play.run.bell.lessonTicks === null || play.run.ending) return;
  endLesson(play);
  raiseLatecomers(play);
}
