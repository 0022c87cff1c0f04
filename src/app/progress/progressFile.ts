import { z } from 'zod';
import type { Content } from '../../content/index.ts';
import type { World } from '../../entities/index.ts';
import type { SlotName } from '../../platform/storage/index.ts';
import { type GameFile, type Header, headerOf, parseOrRefuse } from '../files/gameFile.ts';
import { wrongShape } from '../files/refusal.ts';
import { historySchema } from '../history/history.ts';
import { recordingsSchema } from '../replays/recordings.ts';
import { readWorld } from '../saves/record.ts';
import { settingsSchema } from '../settings/settings.ts';

export interface Save {
  /** The seed in a guest's address. */
  origin: string;
  world: World;
}

const unreadSave = z.object({ origin: z.string(), world: z.unknown() }).nullable();

/** What is kept outside the saves' database. */
export const restSchema = z.object({ settings: settingsSchema, history: historySchema, recordings: recordingsSchema });

const progressSchema = restSchema.extend({
  exportedAt: z.iso.datetime(),
  saves: z.object({ player: unreadSave, guest: unreadSave }),
});

/** All that a browser holds of the game, just as its file has it. */
export interface Progress extends Header<'progress'>, z.infer<typeof restSchema> {
  exportedAt: string;
  saves: Record<SlotName, Save | null>;
}

/** Throws only a `FileRefusal`. An older version's worlds come back migrated. */
export function readProgress(content: Content, file: GameFile<'progress'>): Progress {
  const { saves, ...rest } = parseOrRefuse(progressSchema, file);
  function readSave(slot: SlotName): Save | null {
    const save = saves[slot];
    if (!save) return null;
    const at = ['saves', slot, 'world'];
    const world = readWorld(content, save.world, file.version, at);
    if (world.home.guest !== (slot === 'guest')) throw wrongShape([...at, 'home', 'guest'], `it is not a ${slot}'s`);
    return { origin: slot === 'guest' ? save.origin : '', world };
  }
  return { ...headerOf('progress'), ...rest, saves: { player: readSave('player'), guest: readSave('guest') } };
}
