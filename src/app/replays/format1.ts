import { z } from 'zod';
import { parseOrRefuse } from '../files/refusal.ts';
import type { Snapshot } from './chapter.ts';
import { type Result, resultSchema } from './result.ts';

/** Like a migration, this declares the little that it needs of a format-1 world instead of using today's types. */
const worldSchema = z.looseObject({
  home: z.object({
    guest: z.boolean(),
    rng: z.object({ meals: z.unknown(), wilds: z.unknown() }),
    heroes: z.array(z.looseObject({ id: z.unknown() })),
    heroId: z.unknown(),
    assists: z.unknown(),
  }),
  run: z.looseObject({ daily: z.looseObject({ date: z.unknown() }).optional() }),
});

const endSchema = worldSchema.extend({
  run: worldSchema.shape.run.extend({
    ending: z.object({ phase: z.string(), outcome: z.string(), banked: z.number() }).nullable(),
    farthestMetres: z.number(),
    assists: z.object({ speedPercent: z.number(), extraHearts: z.number(), invulnerablePercent: z.number() }),
  }),
});

/** Format 1 put the whole profile in every snapshot. One too broken to be told apart from it is emptied. */
export function withoutProfile(snapshot: Snapshot): Snapshot {
  if (snapshot.version !== 1) return snapshot;
  const world = worldSchema.safeParse(snapshot.world).data;
  if (!world) return { ...snapshot, world: null };
  const { home, run } = world;
  const bareHome = {
    ...home,
    // A run never rolls the first two.
    rng: { heroes: { key: 0, drawn: 0 }, smith: { key: 0, drawn: 0 }, ...home.rng },
    heroes: home.heroes.filter(({ id }) => id === home.heroId),
    draft: null,
    bank: 0,
    nightsOpen: 1,
    lastNight: 1,
    met: [],
    found: [],
    lastDamage: {},
  };
  const bareRun = run.daily ? { ...run, daily: { ...run.daily, ownHeroId: null } } : run;
  return { ...snapshot, world: { ...world, home: bareHome, run: bareRun } };
}

/** Format 1 had its result only in its last snapshot. Throws only a `FileRefusal`. */
export function resultInSnapshot(last: Snapshot): Result {
  const at = ['last', 'world'];
  const { home, run } = parseOrRefuse(endSchema, last.world, at);
  const { ending, assists } = run;
  const result = {
    ...run,
    hero: home.heroes.find(({ id }) => id === home.heroId),
    daily: run.daily?.date ?? null,
    outcome: ending?.phase === 'result' ? ending.outcome : 'unfinished',
    metres: Math.max(0, Math.floor(run.farthestMetres)),
    banked: ending?.banked ?? 0,
    isAssisted: assists.speedPercent !== 100 || assists.extraHearts !== 0 || assists.invulnerablePercent !== 100,
    isGuest: home.guest,
  };
  return parseOrRefuse(resultSchema, result, [...at, 'run']);
}
