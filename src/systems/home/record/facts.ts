import { countKey } from '../../../content/index.ts';
import { currentHero } from '../../../entities/index.ts';
import type { Facts } from '../../conditions.ts';
import type { Seen } from '../../sim.ts';

/** What `PROFILE_FACTS` come to, with a run on or not. */
export function profileFacts({ content, world }: Seen): Facts {
  const { home, run } = world;
  const { counts, last, lossesInARow } = home.record;
  const hero = currentHero(world);
  return {
    ever: counts,
    inRun: (run ? home.record.run : last?.counts) ?? {},
    lossesInARow,
    nightsOpen: home.nightsOpen,
    bank: home.bank,
    heroes: home.heroes.length,
    kindsBound: home.bound.length,
    kindsMet: home.met.length,
    lordsAtRest: content.lords.ids().filter((lord) => counts[countKey('lordsRested', lord)]).length,
    heroLevel: hero?.level,
    heroClass: hero?.class,
    wears: Object.values(hero?.equipment ?? {}).map(({ item }) => item),
    lastKind: last?.kind,
    lastOutcome: last?.outcome,
    lastKiller: last?.killer ?? undefined,
    lastRegion: last?.region ?? undefined,
    lastBoss: last?.boss ?? undefined,
    lastNight: last?.night,
    lastAct: last?.act,
  };
}
