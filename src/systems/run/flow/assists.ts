import { type CommandOf, mostOf, type Refusal } from '../../../entities/index.ts';
import { QUARTERS_PER_HEART } from '../../../rules/units.ts';
import type { Sim } from '../../sim.ts';

/** An extra heart comes full, and taking one away never kills. */
export function setAssists({ content, world }: Sim, asked: CommandOf<'setAssists'>): Refusal | null {
  const { home, run } = world;
  const { speedPercent, extraHearts, invulnerablePercent } = asked;
  const steps = content.rules.assists;
  const isOffered =
    steps.speedPercent.includes(speedPercent) &&
    steps.extraHearts.includes(extraHearts) &&
    steps.invulnerablePercent.includes(invulnerablePercent);
  if (!isOffered) return 'noSuchChoice';
  const quarters = (extraHearts - home.assists.extraHearts) * QUARTERS_PER_HEART;
  home.assists = { speedPercent, extraHearts, invulnerablePercent };
  if (!run || run.ending?.phase === 'result') return null;
  run.assists = mostOf(run.assists, home.assists);
  run.maxQuarters += quarters;
  if (run.quarters > 0) run.quarters = Math.min(run.maxQuarters, run.quarters + Math.max(0, quarters));
  return null;
}
