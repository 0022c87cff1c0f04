/** Which event waits in an act, and what it remembers of the run. */
import type { Condition } from '../../../content/index.ts';
import { createRng, pickWeighted } from '../../../rules/rng.ts';
import { type Facts, holds } from '../../conditions.ts';
import { actOf, type Play } from '../../sim.ts';

export function omenFacts(play: Play): Facts {
  const { run, place } = play;
  return {
    act: actOf(play).number,
    night: run.night,
    region: place.map.region,
    chose: run.omens.flatMap(({ event, choice }) => (choice === null ? [] : `${event}.${choice}`)),
  };
}

export function remembers(when: readonly Condition[]): boolean {
  return when.some(({ fact }) => fact === 'chose');
}

/** One that answers an earlier choice comes first, and then the run's novelty. None comes twice in a run, while there are others. */
function drawEvent(play: Play): string | undefined {
  const { content, run } = play;
  const facts = omenFacts(play);
  const fit = content.events.entries().filter(([, { when }]) => holds(when, facts));
  const fresh = fit.filter(([id]) => run.omens.every(({ event }) => event !== id));
  const sequels = fresh.filter(([, event]) =>
    [event, ...event.choices].some(({ when }) => remembers(when) && holds(when, facts)),
  );
  const novel = fresh.filter(([id]) => id === run.novelty);
  const pool = [sequels, novel, fresh, fit].find((some) => some.length > 0);
  return pool && pickWeighted(createRng(run.seed, `events ${run.act}`), pool, ([, { weight }]) => weight)[0];
}

/** Gives each event room its event, or the one that is `staged`. */
export function dealEvents(play: Play, staged?: string): void {
  for (const omen of play.place.fixtures.filter(({ kind }) => kind === 'omen')) {
    omen.event = staged ?? drawEvent(play);
    if (omen.event !== undefined) play.run.omens.push({ event: omen.event, choice: null });
  }
}

export function rememberChoice({ run }: Play, event: string, choice: string): void {
  run.omens = [...run.omens.filter((met) => met.event !== event || met.choice !== null), { event, choice }];
}
