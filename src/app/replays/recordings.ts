import { toBase64 } from '@exodus/bytes/base64.js';
import { z } from 'zod';
import { screenOf } from '../../entities/index.ts';
import { type HistoryStore, SLOT_NAMES, type SlotName } from '../../platform/storage/index.ts';
import { gunzip, gzip } from '../files/gzip.ts';
import { parseJson } from '../files/json.ts';
import type { History } from '../history/history.ts';
import type { Opened } from '../saves/open.ts';
import type { Chapter } from './chapter.ts';
import { Recorder } from './recorder.ts';
import { finishedReplay, type Rejoined, rejoin } from './rejoin.ts';
import { packChapters, recordingSchema, replayOf, unpackChapters } from './replay.ts';
import { StoredRecording } from './storedRecording.ts';

const packed = z.base64().nullable().default(null);

/** As a progress file holds them: the rooms so far of each slot's run, gzipped. */
export const recordingsSchema = z.object({ player: packed, guest: packed }).prefault({});
type RecordingsData = z.infer<typeof recordingsSchema>;

async function pack(chapters: readonly Chapter[]): Promise<string | null> {
  if (chapters.length === 0) return null;
  return toBase64(await gzip(JSON.stringify(packChapters(chapters))));
}

async function unpack(text: string): Promise<Chapter[]> {
  const json = new TextDecoder().decode(await gunzip(z.util.base64ToUint8Array(text)));
  return unpackChapters(recordingSchema.parse(parseJson(json)));
}

/** Records every run on the page's game, keeps the one that is on over a reload, and files each in the journal. */
export class Recordings {
  readonly recorder: Recorder;

  constructor(
    private readonly opened: Opened,
    private readonly store: HistoryStore | null,
    private readonly history: History,
  ) {
    this.recorder = new Recorder(opened.game.content, opened.game.world);
  }

  /** Before the first frame, and after an import has put its recordings in their places. */
  async start(): Promise<void> {
    const { game, file } = this.opened;
    const { recorder } = this;
    const stored = file && !file.hasLostSlot() ? this.storedIn(file.slotName) : null;
    // A recording that cannot be played must not keep the player from the run itself.
    const rejoined = stored && (await this.takeUp(stored).catch(() => null));
    recorder.resume(rejoined?.chapters ?? [], rejoined?.isWhole ?? false);
    if (rejoined) await stored?.resume(recorder.chapters);
    else if (recorder.chapters.length > 0) await stored?.replace(recorder.chapters);

    recorder.follow(game);
    file?.storing.listen(() => stored?.keep(recorder.chapters));
    recorder.finished.listen(({ chapters, replay }) => {
      if (game.isPractice || file?.hasLostSlot()) return;
      stored?.keep(chapters);
      const filing = this.history.add(replay, new Date());
      void stored?.close(filing);
    });
  }

  /** For the slot that this page plays, `liveSlot`, the recorder has more than storage. */
  async exportAll(liveSlot: SlotName | null): Promise<RecordingsData> {
    const exportOf = async (slot: SlotName): Promise<string | null> =>
      pack(
        slot === liveSlot
          ? this.recorder.chapters
          : ((await this.storedIn(slot)
              ?.load()
              .catch(() => null)) ?? []),
      );
    const [player, guest] = await Promise.all([exportOf('player'), exportOf('guest')]);
    return { player, guest };
  }

  /** A recording that is damaged costs only the earlier rooms of its replay. */
  async replaceAll(data: RecordingsData): Promise<void> {
    for (const slot of SLOT_NAMES) {
      const text = data[slot];
      await this.storedIn(slot)?.replace(text === null ? [] : await unpack(text).catch(() => []));
    }
  }

  private storedIn(slot: SlotName): StoredRecording | null {
    return this.store && new StoredRecording(this.store, slot);
  }

  /** Finds the recording of a resumed run, or files one that ended just as its page closed. */
  private async takeUp(stored: StoredRecording): Promise<Rejoined | null> {
    const { content, world } = this.opened.game;
    const chapters = await stored.load();
    const rejoined = rejoin(content, chapters, world);
    if (rejoined && screenOf(world) !== 'result') return rejoined;
    const ended = rejoined?.isWhole ? replayOf(content, rejoined.chapters, world) : finishedReplay(content, chapters);
    await stored.close(ended ? this.history.add(ended, new Date()) : Promise.resolve({ isStored: true }));
    return null;
  }
}
