import { type Content, combineCounts } from '../../content/index.ts';
import { newId, type ProfileRecord, type SetAside, screenOf, type World } from '../../entities/index.ts';
import { attempt } from '../../platform/attempt.ts';
import type { Damaged } from '../../platform/storage/index.ts';
import { createSim, perform } from '../../systems/index.ts';
import { FORMAT_VERSION } from '../saves/migrations.ts';
import { fitWorld, openWorld, upgradeWorld } from '../saves/openWorld.ts';
import { packsOfBoth } from '../saves/packs.ts';
import { readRecord } from '../saves/record.ts';
import { setRunAside } from '../saves/setAside.ts';

/** Something that was put by because it could not be played, and now can be. */
export interface Recovery {
  /**
   * `run` was set aside. `heroes` is a profile that a new game took the place of, and joins this one. `copy` is this
   * very profile at another time, so it can only replace it.
   */
  kind: 'run' | 'heroes' | 'copy';
  /** What was put by. */
  found: World;
  /** The player's world once it is restored. Null for a run, while another is on. */
  restored: World | null;
}

/** A profile keeps its random streams' keys for life, and they come from a seed of its own. */
function profileIdOf({ home }: World): number {
  return home.rng.heroes.key;
}

function profilesIn(world: World): number[] {
  return [profileIdOf(world), ...(world.home.merged ?? [])];
}

/** A copy with nothing parked, and with the last run's result put away. */
function workingCopy(content: Content, world: World): World {
  const sim = createSim(content, structuredClone(world));
  if (screenOf(sim.world) === 'result') perform(sim, { type: 'dismissResult' });
  return upgradeWorld(sim.world, FORMAT_VERSION);
}

/** `heroId` is the id that the run's hero has in `world`, or null if it is lent and comes with the run. */
function carryOn(world: World, from: World, heroId: number | null): void {
  const { home } = world;
  const lent = heroId === null ? from.home.heroes.find(({ id }) => id === from.home.heroId) : undefined;
  // A place names ticks and ids, and none of those may lie ahead.
  world.tick = Math.max(world.tick, from.tick);
  world.nextId = Math.max(world.nextId, from.nextId);
  world.run = from.run;
  world.place = from.place;
  home.record.run = from.home.record.run;
  if (world.run?.daily) world.run.daily.ownHeroId = home.heroId;
  if (lent) home.heroId = home.heroes[home.heroes.push({ ...lent, id: newId(world) }) - 1]?.id ?? null;
  // The run of a hero who has retired goes to the one in play.
  else if (home.heroes.some(({ id }) => id === heroId)) home.heroId = heroId;
}

function recoverRun(content: Content, current: World, aside: SetAside, index: number): Recovery {
  const found = fitWorld(content, JSON.parse(aside.world), aside.version);
  const world = workingCopy(content, current);
  if (world.run) return { kind: 'run', found, restored: null };
  const from = upgradeWorld(found, FORMAT_VERSION);
  carryOn(world, from, aside.heroId);
  // These were paid as it was set aside.
  if (from.run) Object.assign(from.run, { credits: 0, creditsBeforeAct: 0 });
  if (from.place) from.place.spentAmmo = {};
  world.home.setAside = world.home.setAside?.toSpliced(index, 1);
  return { kind: 'run', found, restored: fitWorld(content, world, FORMAT_VERSION) };
}

function union<Item>(first: readonly Item[], second: readonly Item[]): Item[] {
  return [...new Set([...first, ...second])];
}

function mergeRecord(record: ProfileRecord, older: ProfileRecord): void {
  for (const [key, count] of Object.entries(older.counts)) {
    record.counts[key] = combineCounts(key, record.counts[key] ?? 0, count);
  }
  record.last ??= older.last;
  const heard = [...older.talk.heard, ...record.talk.heard];
  record.talk.heard = [...new Map(heard.map((each) => [each.line, each])).values()];
}

/** Everything of both. If both have a run on, the older one's is set aside, to be restored in its turn. */
function merge(content: Content, current: World, found: World): World {
  const [world, older] = [workingCopy(content, current), workingCopy(content, found)];
  const { home } = world;
  const from = structuredClone(older);
  const resumes = from.run && !world.run;
  if (from.run && !resumes) setRunAside(older, from, FORMAT_VERSION, 'Another run was on');
  const isLent = (id: number): boolean => Boolean(resumes && from.run?.daily) && id === from.home.heroId;
  const heroes = older.home.heroes.filter(({ id }) => !isLent(id));
  const newIds = new Map<number | null, number>(heroes.map(({ id }) => [id, newId(world)]));
  const asides = (older.home.setAside ?? []).map((aside) => ({
    ...aside,
    heroId: aside.heroId === null ? null : (newIds.get(aside.heroId) ?? newId(world)),
  }));
  home.heroes.push(...heroes.map((hero) => ({ ...hero, id: newIds.get(hero.id) ?? hero.id })));
  home.heroId ??= newIds.get(older.home.heroId) ?? home.heroes[0]?.id ?? null;
  home.bank += older.home.bank;
  home.nightsOpen = Math.max(home.nightsOpen, older.home.nightsOpen);
  home.hasDescended ||= older.home.hasDescended;
  home.met = union(older.home.met, home.met);
  home.bound = union(older.home.bound, home.bound);
  if (older.home.rescued) home.rescued = union(older.home.rescued, home.rescued ?? []);
  home.found = union(older.home.found, home.found);
  mergeRecord(home.record, older.home.record);
  home.setAside = [...(home.setAside ?? []), ...asides];
  if (older.home.packs) home.packs = packsOfBoth(older.home.packs, home.packs);
  home.merged = union(home.merged ?? [], profilesIn(older));
  if (resumes) carryOn(world, from, newIds.get(from.home.heroId) ?? null);
  return openWorld(content, world, FORMAT_VERSION).world;
}

/** A record and the one before it are often damaged together, so only the furthest of each profile counts. */
function profilesAmong(content: Content, damaged: readonly Damaged[]): World[] {
  const worlds = damaged.flatMap(({ record }) => attempt(() => readRecord(content, record).world, []));
  const players = worlds.filter(({ home }) => !home.guest && (home.heroes.length > 0 || home.bank > 0));
  return [...new Map(players.toSorted((a, b) => a.tick - b.tick).map((each) => [profileIdOf(each), each])).values()];
}

/** Tries again all that was set aside or found damaged. `current` is the player's world. */
export function recoveriesFor(content: Content, current: World, damaged: readonly Damaged[]): Recovery[] {
  const runs = (current.home.setAside ?? []).flatMap((aside, index) =>
    attempt(() => recoverRun(content, current, aside, index), []),
  );
  const profiles = profilesAmong(content, damaged)
    .filter((found) => !current.home.merged?.includes(profileIdOf(found)))
    .flatMap((found) =>
      attempt((): Recovery => {
        const isCopy = profilesIn(found).some((id) => profilesIn(current).includes(id));
        return { kind: isCopy ? 'copy' : 'heroes', found, restored: isCopy ? found : merge(content, current, found) };
      }, []),
    );
  return [...profiles, ...runs];
}

export function countUnreadable(content: Content, damaged: readonly Damaged[]): number {
  return damaged.filter(({ record }) => attempt(() => readRecord(content, record).isSetAside, true)).length;
}

/** A copy that play has overtaken is listed in Settings, but is no news. */
export function isNews({ kind, found }: Recovery, current: World): boolean {
  return kind !== 'copy' || found.tick > current.tick;
}
