import type { Moment, Trigger } from '../../../content/index.ts';
import { boonsOf, isAlive } from '../../home/hero/index.ts';
import { emit, type Play } from '../../sim.ts';
import { applyEffects } from './apply.ts';

export function counterKey(source: string, { on }: Trigger): string {
  return `${source}:${on}`;
}

/** A count runs on from one duel or room to the next. */
function isDue({ run: { counters } }: Play, source: string, trigger: Trigger): boolean {
  if (trigger.every === 1) return true;
  const key = counterKey(source, trigger);
  const reached = (counters[key] ?? 0) + 1;
  counters[key] = reached >= trigger.every ? 0 : reached;
  return reached >= trigger.every;
}

export function pullTriggers(play: Play, source: string, triggers: readonly Trigger[], moment: Moment): void {
  for (const trigger of triggers) {
    if (trigger.on !== moment || !isDue(play, source, trigger)) continue;
    emit(play, 'triggerFired', { source });
    applyEffects(play, trigger.effects, { source });
  }
}

function releasePending(play: Play, moment: Moment): void {
  const { run } = play;
  const due = run.pending.filter(({ at }) => at === moment);
  if (due.length === 0) return;
  run.pending = run.pending.filter(({ at }) => at !== moment);
  for (const { source, effects, target } of due) {
    emit(play, 'triggerFired', { source });
    applyEffects(play, effects, { source, target });
  }
}

/** What was waiting for the moment comes first, then passives, relics and Powers. A Power does not answer its own playing. */
export function reachMoment(play: Play, moment: Moment, playedUid?: number): void {
  if (!isAlive(play)) return;
  const { build, duel } = play.run;
  releasePending(play, moment);
  for (const [id, { triggers }] of boonsOf(play.content, build)) pullTriggers(play, id, triggers, moment);
  for (const { card, triggers } of duel?.powers ?? []) {
    if (card.uid !== playedUid) pullTriggers(play, card.id, triggers, moment);
  }
}
