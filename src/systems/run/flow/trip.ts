import { px } from '../../../rules/units.ts';
import { isAlive } from '../../home/hero/index.ts';
import { beginRecord, lockedNow } from '../../home/record/index.ts';
import { metresAt } from '../../place/overworld/index.ts';
import { emit, type Play, type Stage } from '../../sim.ts';
import { holdCard } from '../growth/index.ts';
import { closeRun, endRun } from './ending.ts';
import { createRun } from './start.ts';

/** How far past the village's edge a trip begins, and inside it one ends, so that standing on it does neither. */
const MARGIN_PX = px(2);

/** A trip is a run like any other, as yet holding no cards. */
export function beginTrip(stage: Stage): Play {
  const run = createRun(stage, 'wilds', { seed: stage.place.land?.seed ?? '', night: 1, locked: lockedNow(stage) });
  stage.world.run = run;
  beginRecord(stage.world, true);
  emit(stage, 'tripStarted', {});
  return { ...stage, run };
}

export function setOut(stage: Stage): void {
  if (metresAt(stage.content, stage.place.avatar.body.x - MARGIN_PX) < 0) return;
  holdCard(beginTrip(stage), stage.hero.startingActive, 1);
}

export function comeHome(play: Play): void {
  const { content, place, run } = play;
  if (run.kind !== 'wilds' || run.ending || metresAt(content, place.avatar.body.x + MARGIN_PX) >= 0) return;
  if (!isAlive(play)) return;
  endRun(play, 'extracted', null, 'onFoot');
  // A step outside and back has no result worth stopping for.
  if (run.kills === 0 && run.credits === 0) closeRun(play);
}
