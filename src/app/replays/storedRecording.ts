import { z } from 'zod';
import { type HistoryStore, readLocal, type SlotName, writeLocal } from '../../platform/storage/index.ts';
import { type Chapter, chapterSchema } from './chapter.ts';
import { withoutProfile } from './format1.ts';

/** `localStorage` is small, and the save needs it more. Past this many, the database has stopped answering. */
const MOST_UNCONFIRMED = 4;

const partSchema = z.looseObject({ tick: z.int(), end: z.looseObject({ tick: z.int() }) });

/** The chapters from number `first` on. One whose snapshot the database has comes without it. */
const tailSchema = z.union([
  z.object({ first: z.int().min(0), chapters: z.array(partSchema) }),
  // Format 1 kept one chapter's play.
  partSchema.extend({ index: z.int().min(0) }).transform((part) => ({ first: part.index, chapters: [part] })),
]);

/** As far as they are sound. */
function readChapters(stored: readonly unknown[]): Chapter[] {
  const chapters: Chapter[] = [];
  for (const each of stored) {
    const chapter = chapterSchema.safeParse(each).data;
    if (!chapter) break;
    chapters.push({ ...chapter, snapshot: withoutProfile(chapter.snapshot) });
  }
  return chapters;
}

/**
 * The recording of a slot's run, kept over a reload. Chapters go to the database as they open. All that it has not
 * confirmed, the tail, also goes to `localStorage`, where a closing page can still write.
 */
export class StoredRecording {
  /** How many chapters the database has been given, and how many it is known to have. */
  private sent = 0;
  private confirmed = 0;
  /** Counts the runs, so that a write for one confirms nothing of the next. */
  private generation = 0;
  /** Where each chapter began that the database held when it was loaded. */
  private storedTicks: number[] = [];
  private queue: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly store: HistoryStore,
    private readonly slot: SlotName,
  ) {}

  async load(): Promise<Chapter[]> {
    const chapters = readChapters(await this.store.draft(this.slot));
    this.storedTicks = chapters.map(({ tick }) => tick);
    const tail = tailSchema.safeParse(readLocal(this.tailKey)).data ?? { first: 0, chapters: [] };
    for (const [offset, part] of tail.chapters.entries()) {
      const index = tail.first + offset;
      const stored = chapters[index];
      const isSame = stored?.tick === part.tick;
      if (isSame && part.end.tick < stored.end.tick) continue;
      const [chapter] = readChapters([isSame ? { ...stored, ...part } : part]);
      if (!chapter || index > chapters.length) break;
      chapters.splice(index, isSame ? 1 : chapters.length, chapter);
    }
    return chapters;
  }

  /** Goes on with some of the loaded chapters, and perhaps a new one. It never rejects. */
  resume(chapters: readonly Chapter[]): Promise<unknown> {
    const firstNew = chapters.findIndex(({ tick }, index) => tick !== this.storedTicks[index]);
    this.confirmed = firstNew < 0 ? chapters.length : firstNew;
    this.writeTail(chapters);
    this.send(chapters);
    return this.queue;
  }

  /** Stores these in place of whatever was there. It never rejects. */
  replace(chapters: readonly Chapter[]): Promise<unknown> {
    this.storedTicks = [];
    return this.resume(chapters);
  }

  /** A write that fails costs only the recording, and is tried again with the next. */
  keep(chapters: readonly Chapter[]): void {
    if (chapters.length === 0) return;
    this.writeTail(chapters);
    if (chapters.length !== this.sent) this.send(chapters);
  }

  /** The recording goes only once its run is safely in the journal. The next run's chapters wait their turn. */
  close(filing: Promise<{ isStored: boolean }>): Promise<unknown> {
    this.sent = 0;
    this.confirmed = 0;
    const generation = ++this.generation;
    this.queue = this.queue
      .then(async () => {
        if (!(await filing).isStored) return;
        if (this.generation === generation && this.sent === 0) this.writeTail([]);
        await this.store.writeDraft(this.slot, 0, []);
      })
      .catch(() => null);
    return this.queue;
  }

  private writeTail(chapters: readonly Chapter[]): void {
    const first = Math.max(0, this.confirmed - 1);
    const parts = chapters
      .slice(first, this.confirmed + MOST_UNCONFIRMED)
      .map((chapter, offset) => (first + offset < this.confirmed ? { ...chapter, snapshot: undefined } : chapter));
    writeLocal(this.tailKey, { first, chapters: parts });
  }

  private send(chapters: readonly Chapter[]): void {
    const { generation } = this;
    // The open chapter grows while the write waits.
    const copies = chapters.map((each) => ({ ...each, commands: [...each.commands], hashes: [...each.hashes] }));
    this.sent = copies.length;
    this.queue = this.queue
      .then(async () => {
        const first = this.generation === generation ? Math.max(0, this.confirmed - 1) : 0;
        await this.store.writeDraft(this.slot, first, copies.slice(first));
        if (this.generation === generation) this.confirmed = copies.length;
      })
      .catch(() => {
        if (this.generation === generation) this.sent = this.confirmed;
      });
  }

  private get tailKey(): string {
    return `recording/${this.slot}`;
  }
}
