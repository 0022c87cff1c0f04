import type { Effect } from '../../../content/index.ts';
import type { Change } from '../../../entities/index.ts';
import { applyEffects } from '../../cards/effects/index.ts';
import type { Play } from '../../sim.ts';
import { changesDuring, type Yield, yieldOf } from './changes.ts';

/** Does something, and adds what it changed to the outcome of the event that is being told, if there is one. */
function noting(play: Play, act: () => void): Change[] {
  const changes = changesDuring(play, act);
  const outcome = play.run.visit?.outcome;
  outcome?.changes.push(...changes);
  outcome?.named.push(...changes.flatMap((change) => ('id' in change && change.kind !== 'debuff' ? change.id : [])));
  return changes;
}

/** Applies effects in order, and returns what each came to. */
export function applyNoted(play: Play, effects: readonly Effect[], cast: Parameters<typeof applyEffects>[2]): Yield[] {
  const yields = effects.map((effect) =>
    yieldOf(
      effect,
      noting(play, () => applyEffects(play, [effect], cast)),
    ),
  );
  play.run.visit?.outcome?.shortfalls.push(...yields.flatMap(({ shortfall }) => shortfall ?? []));
  return yields;
}

/** For a reaction whose work belongs to an event's outcome, as a relic's does when it is found there. */
export function noted<Event>(reaction: (play: Play, event: Event) => void): (play: Play, event: Event) => void {
  return (play, event) => void noting(play, () => reaction(play, event));
}
