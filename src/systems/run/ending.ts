import { nth } from '../../content/index.ts';
import { type Cause, currentHero, type EventOf, type Outcome } from '../../entities/index.ts';
import { ticks } from '../../rules/units.ts';
import { statsOf } from '../hero/index.ts';
import { emit, type Play, type Sim } from '../sim.ts';

/** Banks what the hero gets to keep, and shows the result. */
export function endRun(play: Play, outcome: Outcome, cause: Cause | null): void {
  const { content, run } = play;
  const { deathKeepsOneIn, resultMs } = content.rules.run;
  const kept = outcome === 'died' ? Math.floor(run.credits / deathKeepsOneIn) : run.credits;
  const banked = Math.floor(kept * nth(content.nights, run.night).bankMultiplier);
  play.world.home.bank += banked;
  run.ending = { outcome, cause, phase: 'result', ticksLeft: ticks(resultMs), banked };
  emit(play, 'runEnded', { outcome, banked });
}

export function startDying({ content, run }: Play, { cause }: EventOf<'heroDied'>): void {
  run.ending ??= { outcome: 'died', cause, phase: 'dying', ticksLeft: ticks(content.rules.run.deathMs), banked: 0 };
}

export function giveUp(play: Play): null {
  endRun(play, 'died', { kind: 'gaveUp' });
  return null;
}

/** All that lasts one run goes, and the hero rests. */
export function closeRun(sim: Sim): null {
  const { world } = sim;
  const hero = currentHero(world);
  if (hero) hero.spirit = statsOf(sim.content, hero).maxSpirit;
  world.run = null;
  world.place = null;
  emit(sim, 'runClosed', {});
  return null;
}

export function advanceEnding(play: Play): void {
  const { ending } = play.run;
  if (!ending || --ending.ticksLeft > 0) return;
  if (ending.phase === 'dying') endRun(play, ending.outcome, ending.cause);
  else closeRun(play);
}
