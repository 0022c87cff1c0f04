import type { Content } from '../../content/index.ts';
import { createWorld, screenOf, type World } from '../../entities/index.ts';
import { claimSlot, openSlot, readSlot } from '../../platform/storage/index.ts';
import { createSim } from '../../systems/index.ts';
import type { Address } from '../address.ts';
import { Game } from '../game.ts';
import { originOf } from '../guestLink.ts';
import { freshSeed } from '../seeds.ts';
import type { Carried } from '../terms.ts';
import type { Notices } from './notices.ts';
import { namePacks } from './packs.ts';
import { isFromNewerBuild } from './record.ts';
import { type Holder, SaveFile } from './saveFile.ts';

type Asked = Pick<Address<string>, 'seed' | 'play' | 'night' | 'scenario'> & {
  route?: string[];
  carried?: Carried;
  discardsGuestRun?: boolean;
};

export interface Opened {
  game: Game;
  /** Null where nothing is saved. */
  file: SaveFile | null;
  /** Whose game it is, saved or not; null in a scenario. */
  holder: Holder | null;
  /** Set when the game is a guest's unfinished run from another link than the one asked for: that link's origin. */
  otherGuestLink: string | null;
}

function isMidRun(world: World): boolean {
  return world.run !== null && screenOf(world) !== 'result';
}

function holderFor({ play, seed, night, route, carried, discardsGuestRun = false }: Asked): Holder {
  return play
    ? {
        name: 'guest',
        origin: originOf(seed, night, route, carried),
        discardsOthers: discardsGuestRun,
        resumes: isMidRun,
      }
    : { name: 'player', origin: '', discardsOthers: false, resumes: () => true };
}

export function isNewerLayout(cause: unknown): boolean {
  return cause instanceof DOMException && cause.name === 'VersionError';
}

async function openFile(holder: Holder, notices: Notices): Promise<SaveFile | null> {
  try {
    if ((await readSlot(holder.name)).records.some(isFromNewerBuild)) notices.give('newer');
    else {
      // Claimed before it is read, so that no other tab writes in between.
      const claim = claimSlot(holder.name);
      return new SaveFile(await openSlot(holder.name), claim, holder, notices);
    }
  } catch (cause) {
    notices.give(isNewerLayout(cause) ? 'newer' : 'notSaving');
  }
  return null;
}

/** The game that an address leads to: where its slot was left, or else new. A run that was on is paused. */
export async function openGame(content: Content, asked: Asked, notices: Notices): Promise<Opened> {
  if (asked.scenario) return { game: new Game(createSim(content)), file: null, holder: null, otherGuestLink: null };
  const holder = holderFor(asked);
  const file = await openFile(holder, notices);
  const world = file?.load(content) ?? createWorld(asked.play ? {} : { seed: freshSeed(), guest: false });
  namePacks(content, world);
  const game = new Game(createSim(content, world));
  game.setPaused(world.run !== null);
  // This raises the slot's revision, and gives a new world's command log a record to start from.
  await file?.save(world);
  const origin = file?.origin ?? holder.origin;
  return { game, file, holder: { ...holder, origin }, otherGuestLink: origin === holder.origin ? null : origin };
}
