import type { ExitReason, RoomState } from '../../../entities/index.ts';
import { stateOf } from '../../place/dungeon/index.ts';
import { actOf, emit, isPastTimeLimit, type Play } from '../../sim.ts';

export function hordeStates({ place }: Play): RoomState[] {
  return place.map.rooms.filter(({ kind }) => kind === 'horde').map(({ id }) => stateOf(place, id));
}

/** Why the act has no more hordes to give: it has had its fights, or has spent its monsters. */
export function whyNoMoreFights(play: Pick<Play, 'content' | 'run' | 'place'>): 'fought' | 'spent' | null {
  const { maxFights, pack } = actOf(play);
  if (play.place.fights >= maxFights) return 'fought';
  return play.place.spawnBudget < pack.min ? 'spent' : null;
}

/** In horde rooms secured; with room encounters off, in reinforcements slain. */
export function hordeProgress(play: Play): { done: number; total: number; isComplete: boolean } {
  const { content, place } = play;
  const act = actOf(play);
  if (!content.features.roomEncounters.enabled) {
    const total = content.features.spawning.enabled ? act.spawnBudget : 0;
    return { done: place.slain, total, isComplete: place.slain >= total };
  }
  const states = hordeStates(play);
  const mayFight = whyNoMoreFights(play) === null;
  const isComplete = !states.some(({ status }) => status === 'fighting' || (status === 'waiting' && mayFight));
  const done = states.reduce((count, { status }) => count + Number(status === 'secured'), 0);
  return { done, total: states.length, isComplete };
}

export function openExit(play: Play, reason: ExitReason): void {
  if (play.place.exitOpened) return;
  play.place.exitOpened = reason;
  if (play.place.fixtures.some(({ kind }) => kind === 'exit')) emit(play, 'exitOpened', { reason });
}

/** The exit opens when the horde rooms are complete, or at the time limit. Rooms still waiting by then go quiet. */
export function checkCompletion(play: Play): void {
  if (play.run.kind !== 'descent') return;
  if (isPastTimeLimit(play)) openExit(play, 'time');
  if (play.place.encounter || !hordeProgress(play).isComplete) return;
  for (const state of hordeStates(play)) if (state.status === 'waiting') state.status = 'quiet';
  openExit(play, 'complete');
}
