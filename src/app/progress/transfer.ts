import { z } from 'zod';
import { createWorld, type World } from '../../entities/index.ts';
import {
  type Damaged,
  finishArriving,
  readDamaged,
  readLocal,
  readReplaced,
  readSlot,
  SLOT_NAMES,
  type SlotName,
  type SlotReading,
  writeImport,
  writeLocal,
} from '../../platform/storage/index.ts';
import { headerOf, readPickedFile } from '../files/gameFile.ts';
import type { History } from '../history/history.ts';
import type { Recordings } from '../replays/recordings.ts';
import { rulesHashOf } from '../replays/rulesHash.ts';
import { CommandLog } from '../saves/commandLog.ts';
import type { Notices } from '../saves/notices.ts';
import { isNewerLayout, type Opened } from '../saves/open.ts';
import { isFromNewerBuild, newestSound, recordOf } from '../saves/record.ts';
import { freshSeed } from '../seeds.ts';
import type { Settings } from '../settings/settings.ts';
import { type Progress, readProgress, restSchema, type Save } from './progressFile.ts';
import { countUnreadable, isNews, type Recovery, recoveriesFor } from './recovery.ts';

/** Why an import changed nothing. Each has a line in the language table. */
export type Setback = 'noRoom' | 'newer' | 'busy';

/** A save may land between reading a slot and replacing it, from this tab or another. */
const TRIES = 3;

const replacedSchema = z.object({ at: z.iso.datetime(), file: z.string() });

/** The progress that an import took the place of, as a file. */
export interface Replaced {
  at: string;
  file: Blob;
}

export interface Recoverable {
  recoveries: Recovery[];
  /** How many runs that were set aside still cannot be played. */
  waitingRuns: number;
  /** How many damaged records still cannot be read whole. */
  unreadable: number;
}

/** Names the build and the content that last tried what was put by. */
const RETRIED_KEY = 'retried';

interface Found {
  save: Save | null;
  damaged: Damaged[];
  /** It is the game that this page is playing. */
  isLive?: true;
}

/** Takes all progress out of the browser and into it. Nothing that it replaces is lost. */
export class Transfer {
  constructor(
    private readonly opened: Opened,
    private readonly settings: Settings,
    private readonly history: History,
    private readonly recordings: Recordings,
  ) {}

  /** It never fails: without storage, this visit's game is all that there is. */
  async gather(): Promise<Progress> {
    const slots = await Promise.all(SLOT_NAMES.map((name) => readSlot(name).catch(() => null)));
    return (await this.gatherFrom(slots.filter((slot) => slot !== null))).progress;
  }

  /** Rejects only with a `FileRefusal`. */
  async read(file: Blob): Promise<Progress> {
    return readProgress(this.opened.game.content, await readPickedFile(file, 'progress'));
  }

  /** Once this has worked the page saves no more, and must be loaded again. */
  async replaceWith(progress: Progress): Promise<Setback | null> {
    try {
      for (let tries = 0; tries < TRIES; tries++) {
        const slots = await Promise.all(SLOT_NAMES.map(readSlot));
        if (slots.some(({ records }) => records.some(isFromNewerBuild))) return 'newer';
        if ((await this.write(progress, slots)) === 'stale') continue;
        this.opened.file?.close();
        return null;
      }
      return 'busy';
    } catch (cause) {
      return isNewerLayout(cause) ? 'newer' : 'noRoom';
    }
  }

  /** As a page opens. A page that is killed part of the way leaves it to the next. */
  async finishImport(notices: Notices): Promise<void> {
    await finishArriving(async (arriving) => {
      const rest = restSchema.safeParse(arriving).data;
      if (!rest) return;
      this.settings.replace(rest.settings);
      await this.history.replaceAll(rest.history);
      await this.recordings.replaceAll(rest.recordings);
      notices.give('imported');
    }).catch(() => undefined);
  }

  /** Newest first. */
  async replaced(): Promise<Replaced[]> {
    const stored = await readReplaced().catch(() => []);
    return stored
      .flatMap((each) => replacedSchema.safeParse(each).data ?? [])
      .map(({ at, file }) => ({ at, file: new Blob([file]) }));
  }

  /** What was set aside or found damaged, and can be played now. */
  async recoverable(): Promise<Recoverable> {
    const { world, recoveries, damaged } = await this.retry();
    const restorable = recoveries.filter(({ kind }) => kind === 'run').length;
    const waitingRuns = (world.home.setAside?.length ?? 0) - restorable;
    return { recoveries, waitingRuns, unreadable: countUnreadable(this.opened.game.content, damaged) };
  }

  /** All progress as it is now, and as it would be with one of those restored. */
  async restoring(index: number): Promise<{ current: Progress; incoming: Progress } | null> {
    const current = await this.gather();
    const world = (await this.retry(current.saves.player)).recoveries[index]?.restored;
    if (!world) return null;
    return { current, incoming: { ...current, saves: { ...current.saves, player: { origin: '', world } } } };
  }

  /** As a page opens: each new build or content tries again all that was put by, and says so if any of it opens. */
  async retryOnce(build: string, notices: Notices): Promise<void> {
    const attempt = `${build} ${rulesHashOf(this.opened.game.content)}`;
    if (this.opened.holder?.name !== 'player' || readLocal(RETRIED_KEY) === attempt) return;
    const { world, recoveries } = await this.retry();
    if (recoveries.some((recovery) => isNews(recovery, world))) notices.give('restorable');
    if (!this.opened.file?.hasLostSlot()) writeLocal(RETRIED_KEY, attempt);
  }

  private async retry(given?: Save | null): Promise<{ world: World; recoveries: Recovery[]; damaged: Damaged[] }> {
    const damaged = await readDamaged().catch(() => []);
    const save = given ?? this.find('player', await readSlot('player').then(Array.of<SlotReading>, () => [])).save;
    const world = save?.world ?? createWorld({ seed: freshSeed(), guest: false });
    return { world, damaged, recoveries: recoveriesFor(this.opened.game.content, world, damaged) };
  }

  private async write({ saves, settings, history, recordings }: Progress, slots: readonly SlotReading[]) {
    const { progress: before, found } = await this.gatherFrom(slots);
    return writeImport({
      slots: slots.map((slot) => {
        const save = saves[slot.name];
        const latest = save ? recordOf(save.world, save.origin) : undefined;
        return { slot, writing: { latest, previous: undefined, damaged: found[slot.name].damaged } };
      }),
      replaced: { at: before.exportedAt, file: JSON.stringify(before) },
      arriving: { settings, history, recordings },
    });
  }

  private async gatherFrom(slots: readonly SlotReading[]) {
    const history = await this.history.exportAll();
    const found = { player: this.find('player', slots), guest: this.find('guest', slots) };
    const recordings = await this.recordings.exportAll(SLOT_NAMES.find((name) => found[name].isLive) ?? null);
    const progress: Progress = {
      ...headerOf('progress'),
      exportedAt: new Date().toISOString(),
      saves: { player: found.player.save, guest: found.guest.save },
      settings: this.settings.values,
      history,
      recordings,
    };
    return { progress, found };
  }

  /** The game that is being played, unless another tab has saved since, or an error has stopped it. */
  private find(name: SlotName, slots: readonly SlotReading[]): Found {
    const { game, file, holder } = this.opened;
    const slot = slots.find((each) => each.name === name);
    const { sound, damaged } = newestSound(game.content, slot?.records ?? []);
    if (holder?.name === name && !(slot && sound && file?.isBehind(slot))) {
      return { save: { origin: holder.origin, world: structuredClone(game.world) }, damaged, isLive: true };
    }
    if (!sound) return { save: null, damaged };
    const world = new CommandLog(name).catchUp(game.content, sound.record.id, sound) ?? sound.world;
    return { save: { origin: sound.record.origin, world }, damaged };
  }
}
