import { createWorld, currentHero, type World } from '../entities/index.ts';
import { Hasher } from '../rules/hash.ts';

const { home: EMPTY_HOME } = createWorld();

/**
 * The run that is on and its hero, without the rest of the player's profile: all that a replay may hold. It plays on
 * just as the whole world does, and shares its data. A new field of `Home` stays out unless it is named here.
 */
export function runOnly(world: World): World {
  const { home, run } = world;
  if (!run) return world;
  const { guest, heroId, assists, rng } = home;
  const hero = currentHero(world);
  return {
    ...world,
    home: {
      ...EMPTY_HOME,
      guest,
      heroId,
      heroes: hero ? [hero] : [],
      assists,
      // A trip goes by who still waits in the Wilds.
      ...(run.kind === 'wilds' && home.rescued && { rescued: home.rescued }),
      rng: { ...EMPTY_HOME.rng, meals: rng.meals, wilds: rng.wilds },
    },
    run: run.daily ? { ...run, daily: { ...run.daily, ownHeroId: null } } : run,
  };
}

/** The hash that replays, `sim` and the page's state give. With no run on, it is of the whole world. */
export function hashRun(world: World, hasher?: Hasher): string {
  // A map is replaced and never changed, so a hasher that is kept walks it once.
  return (hasher ?? new Hasher()).hash(runOnly(world), hasher && world.place?.map);
}
