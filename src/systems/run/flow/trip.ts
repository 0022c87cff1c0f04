import type { CommandOf, Refusal } from '../../../entities/index.ts';
import { px } from '../../../rules/units.ts';
import { isAlive } from '../../home/hero/index.ts';
import { beginRecord, lockedNow } from '../../home/record/index.ts';
import { isHome } from '../../home/village/index.ts';
import { arriveInWilds, metresAt } from '../../place/overworld/index.ts';
import { emit, type Play, type Stage, stageOf } from '../../sim.ts';
import { fillLantern, gainHearts } from '../growth/index.ts';
import { closeRun, endRun } from './ending.ts';
import { outfitRun } from './outfit.ts';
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
  outfitRun(beginTrip(stage));
}

/** The provisions stand for what the walk there would have earned. */
export function startTrip(sim: Stage, { person }: CommandOf<'startTrip'>): Refusal | null {
  const wanderer = sim.content.wanderers.find(person);
  if (!wanderer) return 'noSuchChoice';
  if (!isHome(sim.world, person)) return 'notHomeYet';
  arriveInWilds(sim, wanderer.metres);
  const stage = stageOf(sim);
  if (!stage) return null;
  // With boxes at the milestone, a step out and back would pay better than any walk.
  stage.place.boxes = [];
  const play = beginTrip(stage);
  play.run.farthestMetres = wanderer.metres;
  outfitRun(play);
  gainHearts(play, wanderer.provisions.hearts);
  fillLantern(play, wanderer.provisions.offers);
  return null;
}

export function comeHome(play: Play): void {
  const { content, place, run } = play;
  if (run.kind !== 'wilds' || run.ending || metresAt(content, place.avatar.body.x + MARGIN_PX) >= 0) return;
  if (!isAlive(play)) return;
  endRun(play, 'extracted', null, 'onFoot');
  // A step outside and back has no result worth stopping for.
  if (run.kills === 0 && run.credits === 0 && !run.followers) closeRun(play);
}
