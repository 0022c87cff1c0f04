import { z } from 'zod';
import type { Content } from '../../content/index.ts';
import type { World } from '../../entities/index.ts';
import type { SlotName } from '../../platform/storage/index.ts';
import { type GameFile, type Header, headerOf, parseOrRefuse } from '../files/gameFile.ts';
import { wrongShape } from '../files/refusal.ts';
import { historySchema } from '../history/history.ts';
import { recordingsSchema } from '../replays/recordings.ts';
import { type Opening, openWorld } from '../saves/openWorld.ts';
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

/** Throws only a `FileRefusal`. Its worlds come back as a save's would: migrated, and fitted to this content. */
export function openProgress(content: Content, file: GameFile<'progress'>) {
  const { exportedAt, saves, ...rest } = parseOrRefuse(progressSchema, file);
  function open(slot: SlotName): Opening | null {
    const save = saves[slot];
    if (!save) return null;
    const at = ['saves', slot, 'world'];
    const opening = openWorld(content, save.world, file.version, at);
    if (opening.world.home.guest === (slot === 'guest')) return opening;
    throw wrongShape([...at, 'home', 'guest'], `it is not a ${slot}'s`);
  }
  const [player, guest] = [open('player'), open('guest')];
  const progress: Progress = {
    ...headerOf('progress'),
    exportedAt,
    saves: {
      player: player && { origin: '', world: player.world },
      guest: guest && { origin: saves.guest?.origin ?? '', world: guest.world },
    },
    ...rest,
  };
  return { progress, openings: { player, guest } };
}

export function readProgress(content: Content, file: GameFile<'progress'>): Progress {
  return openProgress(content, file).progress;
}
