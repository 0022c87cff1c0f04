import type { ExitReason, RoomState } from '../../entities/index.ts';
import { stateOf } from '../map/index.ts';
import { actOf, emit, isPastTimeLimit, type Play } from '../sim.ts';

export function hordeStates({ place }: Play): RoomState[] {
  return place.map.rooms.filter(({ kind }) => kind === 'horde').map(({ id }) => stateOf(place, id));
}

function openExit(play: Play, reason: ExitReason): void {
  if (play.place.exitOpened) return;
  play.place.exitOpened = reason;
  if (play.place.fixtures.some(({ kind }) => kind === 'exit')) emit(play, 'exitOpened', { reason });
}

/** The exit opens when the horde rooms are complete, or at the time limit. Rooms still waiting by then go quiet. */
export function checkCompletion(play: Play): void {
  const { place, run } = play;
  const act = actOf(play);
  if (run.kind !== 'descent') return;
  if (isPastTimeLimit(play)) openExit(play, 'time');
  if (place.encounter) return;
  const waiting = hordeStates(play).filter(({ status }) => status === 'waiting');
  if (waiting.length > 0 && place.fights < act.maxFights && place.spawnBudget >= act.pack.min) return;
  for (const state of waiting) state.status = 'quiet';
  openExit(play, 'complete');
}
