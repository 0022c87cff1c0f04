import { countKey } from '../../../content/index.ts';
import { type Cause, currentHero, type EventOf, type Run } from '../../../entities/index.ts';
import { regionTaken } from '../../place/dungeon/index.ts';
import { actOf, type Sim } from '../../sim.ts';
import type { Feed } from './feeds.ts';

function killerOf(cause: Cause | null | undefined): string | null {
  if (!cause) return null;
  if (cause.kind === 'monster') return cause.monster;
  return cause.kind === 'debuff' ? cause.debuff : cause.kind;
}

export function feedsOfEnding({ world }: Sim, run: Run, { outcome, banked }: EventOf<'runEnded'>): Feed[] {
  const heroClass = currentHero(world)?.class;
  const { vows } = run.build;
  const isDescent = run.kind === 'descent';
  return [
    isDescent ? ['runs', 1, heroClass] : ['trips'],
    ['wins', outcome === 'cleared', heroClass],
    ['nightWon', outcome === 'cleared' && run.night, heroClass],
    ['homecomings', isDescent && outcome === 'extracted', heroClass],
    ['deaths', outcome === 'died', killerOf(run.ending?.cause)],
    ['banked', banked],
    ['bestHaul', isDescent && banked, heroClass],
    ['mostVows', outcome === 'cleared' && vows.length, heroClass],
    ...vows.flatMap((vow): Feed[] => [
      ['vowsTaken', 1, vow],
      ['vowsKept', outcome === 'cleared', vow],
    ]),
    ['farthestMetres', run.farthestMetres],
  ];
}

export function noteLastRun({ content, world }: Sim, run: Run, { outcome }: EventOf<'runEnded'>): void {
  const { record } = world.home;
  const counts = { ...record.run };
  const act = run.kind === 'descent' ? actOf({ content, run }) : null;
  const met = content.acts.all().flatMap(({ bosses }) => bosses.filter((boss) => counts[countKey('bossesMet', boss)]));
  record.last = {
    kind: run.kind,
    outcome,
    killer: killerOf(run.ending?.cause),
    night: run.night,
    act: act?.number ?? 0,
    region: act && regionTaken(run.route, act),
    boss: met.at(-1) ?? null,
    counts,
  };
  if (act) record.lossesInARow = outcome === 'died' ? record.lossesInARow + 1 : 0;
}
