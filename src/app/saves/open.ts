import type { Content } from '../../content/index.ts';
import { createWorld, screenOf, type World } from '../../entities/index.ts';
import { openSlot } from '../../platform/storage/index.ts';
import { createSim } from '../../systems/index.ts';
import type { Address } from '../address.ts';
import { Game } from '../game.ts';
import { freshSeed } from '../seeds.ts';
import type { Notices } from './notices.ts';
import { isFromNewerBuild } from './record.ts';
import { type Holder, SaveFile } from './saveFile.ts';

type Asked = Pick<Address<string>, 'seed' | 'play' | 'night' | 'scenario'>;

export interface Opened {
  game: Game;
  /** Null where nothing is saved. */
  file: SaveFile | null;
  /** Whose game it is, saved or not; null in a scenario. */
  holder: Holder | null;
}

function isMidRun(world: World): boolean {
  return world.run !== null && screenOf(world) !== 'result';
}

function holderFor({ play, seed, night }: Asked): Holder {
  // A line break keeps a Night apart from any seed that can be typed.
  const origin = night > 1 ? `${seed ?? ''}\n${night}` : (seed ?? '');
  return play ? { name: 'guest', origin, resumes: isMidRun } : { name: 'player', origin: '', resumes: () => true };
}

export function isNewerLayout(cause: unknown): boolean {
  return cause instanceof DOMException && cause.name === 'VersionError';
}

async function openFile(holder: Holder, notices: Notices): Promise<SaveFile | null> {
  try {
    const slot = await openSlot(holder.name);
    if (!slot.records.some(isFromNewerBuild)) return new SaveFile(slot, holder, notices);
    notices.give('newer');
  } catch (cause) {
    notices.give(isNewerLayout(cause) ? 'newer' : 'notSaving');
  }
  return null;
}

/** The game that an address leads to: where its slot was left, or else new. A run that was on is paused. */
export async function openGame(content: Content, asked: Asked, notices: Notices): Promise<Opened> {
  if (asked.scenario) return { game: new Game(createSim(content)), file: null, holder: null };
  const holder = holderFor(asked);
  const file = await openFile(holder, notices);
  const world = file?.load(content) ?? createWorld(asked.play ? {} : { seed: freshSeed(), guest: false });
  const game = new Game(createSim(content, world));
  game.setPaused(world.run !== null);
  // This takes the slot from any other tab, and gives a new world's journal a record to start from.
  await file?.save(world);
  return { game, file, holder };
}
