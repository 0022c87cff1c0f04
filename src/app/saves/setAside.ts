import { z } from 'zod';
import type { Content } from '../../content/index.ts';
import { currentHero, total, type World } from '../../entities/index.ts';
import { refill } from '../../systems/index.ts';
import { returnAmmo } from './repair.ts';

/** What the profile must know of a run, read from one that may be damaged. */
const summarySchema = z
  .object({
    seed: z.string().catch(''),
    credits: total.catch(0),
    daily: z
      .object({ ownHeroId: z.int().nullable().catch(null) })
      .optional()
      .catch(undefined),
    ending: z.object({ phase: z.string() }).nullable().catch(null),
  })
  .catch({ seed: '', credits: 0, ending: null });

const storedSchema = z.looseObject({
  home: z.looseObject({ heroId: z.unknown(), heroes: z.array(z.looseObject({ id: z.unknown() })) }),
  run: z.unknown().optional(),
  place: z.unknown().optional(),
});

const spentSchema = z.object({ spentAmmo: z.record(z.string(), total) }).catch({ spentAmmo: {} });

export function summaryOf(run: unknown): z.infer<typeof summarySchema> {
  return summarySchema.parse(run);
}

/** Whether a stored world has a run whose credits have yet to be banked. */
export function hasOpenRun(stored: unknown): boolean {
  const { run } = storedSchema.parse(stored);
  return run !== null && run !== undefined && summaryOf(run).ending?.phase !== 'result';
}

/**
 * Ends, in `profile`, the run of the world that it was taken from. One that was still on is kept whole, and what it
 * carried is banked. A lent hero goes with the run.
 */
export function setRunAside(profile: World, stored: unknown, version: number, cause: string): void {
  const { home } = profile;
  const world = storedSchema.parse(stored);
  const { credits, daily } = summaryOf(world.run);
  if (hasOpenRun(stored)) {
    const heroes = world.home.heroes.filter(({ id }) => id === world.home.heroId || id === daily?.ownHeroId);
    const kept = { ...(stored as object), home: { ...world.home, heroes, setAside: undefined } };
    const heroId = daily ? null : home.heroId;
    home.setAside = [
      ...(home.setAside ?? []),
      { version, world: JSON.stringify(kept), heroId, banked: credits, cause },
    ];
    home.bank += credits;
    const hero = currentHero(profile);
    if (hero) returnAmmo(hero, spentSchema.parse(world.place).spentAmmo);
  }
  if (!daily) return;
  home.heroes = home.heroes.filter(({ id }) => id !== home.heroId);
  home.heroId = home.heroes.find(({ id }) => id === daily.ownHeroId)?.id ?? home.heroes[0]?.id ?? null;
}

/** As at the end of any run. */
export function restHero(content: Content, profile: World): void {
  const hero = currentHero(profile);
  if (hero) refill(content, hero);
}
