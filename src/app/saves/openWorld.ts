import { z } from 'zod';
import type { Content } from '../../content/index.ts';
import { currentHero, type World } from '../../entities/index.ts';
import { messageOf } from '../../rules/errors.ts';
import { FileRefusal, parseOrRefuse, wrongShape } from '../files/refusal.ts';
import { type At, checkPlayable, checkShape, checkWorld } from './checkWorld.ts';
import { fitContent, type Misfit } from './fitContent.ts';
import { creditOldProfile } from './format1Deeds.ts';
import { migrate } from './migrations.ts';
import { parkedIn, unpark } from './parked.ts';
import { repairGear, repairRun, restartPlace, returnAmmo } from './repair.ts';
import { hasOpenRun, restHero, setRunAside } from './setAside.ts';

export interface Opening {
  world: World;
  /** Every id in it that the content lacks, parked or not. */
  lacking: string[];
  /** What the content has done to it since it was stored: `lost` if anything was parked or taken out. */
  change: 'none' | 'returned' | 'lost';
  /** Its run could not go on, and has just been set aside. */
  isSetAside: boolean;
}

/** A world of today's format with nothing parked, whatever the content. Throws only a `FileRefusal`. */
export function upgradeWorld(stored: unknown, version: number, at: At = []): World {
  let migrated = structuredClone(stored);
  try {
    unpark(migrated);
    migrated = migrate(migrated, version);
  } catch (cause) {
    const [issue] = cause instanceof z.ZodError ? cause.issues : [];
    if (issue) throw wrongShape([...at, ...issue.path], issue.message);
    throw wrongShape(at, `it is not a world of version ${version} (${cause})`);
  }
  return checkShape(migrated, at);
}

function goOn(content: Content, world: World, before: World, at: At): World {
  const { place, run } = world;
  try {
    if (place && run && before.run) repairRun(content, place, run, before.run);
    return checkPlayable(content, checkShape(world, at), at);
  } catch (refusal) {
    if (!run || run.ending) throw refusal;
    restartPlace(content, world, before.place?.spentAmmo ?? {});
    return checkWorld(content, world, at);
  }
}

function fitAndRepair(content: Content, whole: World, at: At): { world: World; misfits: Misfit[] } {
  const hero = currentHero(whole);
  if (hero && whole.place) {
    const { spentAmmo } = whole.place;
    const isAmmo = (item: string): boolean => content.items.has(item) && content.items.get(item).kind === 'ammo';
    returnAmmo(
      hero,
      spentAmmo,
      Object.keys(spentAmmo).filter((item) => !isAmmo(item)),
    );
  }
  const { world, misfits } = fitContent(content, whole);
  const fatal = misfits.findLast((misfit) => misfit.at[0] === 'run');
  if (fatal && !world.run) throw wrongShape([...at, ...fatal.at], fatal.problem);
  for (const each of world.home.heroes) repairGear(content, each);
  try {
    return { world: goOn(content, world, whole, at), misfits };
  } catch (cause) {
    throw cause instanceof FileRefusal ? cause : wrongShape([...at, 'run'], `it cannot go on (${cause})`);
  }
}

/**
 * A stored world of any format, fitted to this content, with its run going on. What the content lacks is parked.
 * Throws only a `FileRefusal`.
 */
export function fitWorld(content: Content, stored: unknown, version: number, at: At = []): World {
  return fitAndRepair(content, upgradeWorld(stored, version, at), at).world;
}

function openingOf(stored: unknown, { world, misfits }: ReturnType<typeof fitAndRepair>): Opening {
  const valuesIn = (each: unknown): string[] => parkedIn(each).map(({ value }) => JSON.stringify(value));
  const [before, after] = [valuesIn(stored), valuesIn(world)];
  const known = new Set(before);
  // What stays parked is a misfit at every opening, and is no news.
  const isLost = misfits.length > after.length || after.some((value) => !known.has(value));
  return {
    world,
    lacking: [...new Set(misfits.flatMap(({ id }) => id ?? []))],
    change: isLost ? 'lost' : after.length < before.length ? 'returned' : 'none',
    isSetAside: false,
  };
}

function openProfile(content: Content, stored: unknown, version: number, at: At): Opening {
  try {
    return openingOf(stored, fitAndRepair(content, upgradeWorld(stored, version, at), at));
  } catch (cause) {
    const alone = { ...parseOrRefuse(z.looseObject({}), stored, at), run: null, place: null };
    const profile = upgradeWorld(alone, version, at);
    setRunAside(profile, stored, version, messageOf(cause));
    const opening = openingOf(alone, fitAndRepair(content, profile, at));
    restHero(content, opening.world);
    return { ...opening, isSetAside: hasOpenRun(stored) };
  }
}

/**
 * As `fitWorld`, but the profile never depends on the run: one that cannot go on is set aside. Throws a `FileRefusal`
 * only if the profile itself is damaged.
 */
export function openWorld(content: Content, stored: unknown, version: number, at: At = []): Opening {
  const opening = openProfile(content, stored, version, at);
  // No migration step could do it: it needs the content, and replays go through those steps too.
  if (version === 1) creditOldProfile({ content, world: opening.world });
  return opening;
}
