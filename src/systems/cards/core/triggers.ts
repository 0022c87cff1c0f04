import { isSkippedAtBell, type Moment, type Trigger, triggerKey } from '../../../content/index.ts';
import { type Facts, holds } from '../../conditions.ts';
import { isAlive } from '../../home/hero/index.ts';
import type { Core } from './core.ts';
import { resolveEffects } from './effects.ts';
import { faceAt } from './faces.ts';
import { factsOf } from './facts.ts';
import { enemyOf } from './fighters.ts';
import { withEntry } from './records.ts';

/** A moment as it comes. */
export interface Occasion {
  moment: Moment;
  /** What its event knows, and the state does not. */
  facts?: Facts;
  /** The uid of the card that was played: a Power does not answer its own playing. */
  played?: number;
  /** The one passive or relic that it concerns. */
  only?: string;
  /** The card or relic that caused it, which does not answer it. */
  cause?: string;
  /** The enemy that it concerns, at which the answers are aimed. */
  target?: number;
}

export function counterKey(source: string, trigger: Trigger): string {
  return `${source}:${triggerKey(trigger)}`;
}

/** A count runs on from one duel or room to the next. */
function isDue({ run }: Core, source: string, trigger: Trigger): boolean {
  if (trigger.every === 1) return true;
  const key = counterKey(source, trigger);
  const reached = (run.counters[key] ?? 0) + 1;
  run.counters = withEntry(run.counters, key, reached >= trigger.every ? 0 : reached);
  return reached >= trigger.every;
}

type Fired = [source: string, trigger: Trigger];

function isAtBell({ run }: Core): boolean {
  return run.duel?.kind === 'bell';
}

function factsAt(core: Core, { facts, target }: Occasion): Facts {
  return factsOf(core, facts, enemyOf(core.run.duel, target));
}

function gather(core: Core, occasion: Occasion, source: string, triggers: readonly Trigger[], into: Fired[]): void {
  if (source === occasion.cause) return;
  for (const trigger of triggers) {
    if (trigger.on !== occasion.moment || (isAtBell(core) && isSkippedAtBell(trigger))) continue;
    if (trigger.when.length === 0 || holds(trigger.when, factsAt(core, occasion))) into.push([source, trigger]);
  }
}

/** Of passives, relics and Powers, in that order, but those with conditions after all those with none. */
function triggersFor(core: Core, occasion: Occasion, boons: Core['boons']): Fired[] {
  const fired: Fired[] = [];
  for (const { id, triggers } of boons) if ((occasion.only ?? id) === id) gather(core, occasion, id, triggers, fired);
  for (const card of core.run.duel?.powers ?? []) {
    if (card.uid !== occasion.played) gather(core, occasion, card.id, faceAt(core.content, card).triggers, fired);
  }
  return fired.length > 1 ? fired.sort((a, b) => Math.sign(a[1].when.length) - Math.sign(b[1].when.length)) : fired;
}

/** Conditions are tested first, before anything answers. Then comes what was waiting for the moment, then the triggers. */
export function reachMoment(core: Core, occasion: Occasion, boons = core.boons): void {
  if (!isAlive(core)) return;
  const { run } = core;
  const triggers = triggersFor(core, occasion, boons);
  // What was saved up for the next duel is not spent on one turn.
  const isKept = occasion.moment === 'duelStart' && isAtBell(core);
  const waiting = isKept ? [] : run.pending.filter(({ at }) => at === occasion.moment);
  if (waiting.length > 0) run.pending = run.pending.filter(({ at }) => at !== occasion.moment);
  for (const { source, effects, target } of waiting) {
    core.emit({ type: 'triggerFired', source });
    resolveEffects(core, effects, { source, target });
  }
  for (const [source, trigger] of triggers) {
    if (!isDue(core, source, trigger)) continue;
    core.emit({ type: 'triggerFired', source });
    resolveEffects(core, trigger.effects, { source, target: occasion.target, facts: occasion.facts });
  }
}

/** The bell has no next turn, so what cards and Powers left for it lands now. Passives and relics have had their turn. */
export function landNextTurn(core: Core): void {
  reachMoment(core, { moment: 'turnStart' }, []);
}
