import { z } from 'zod';
import { type Archive, readLocal, type SlotName, writeLocal } from '../../platform/storage/index.ts';
import { type Chapter, chapterSchema, playSchema } from './chapter.ts';

const tailSchema = playSchema.extend({ index: z.int(), tick: z.int() });

/**
 * The recording of the run that is on, kept over a reload. Chapters go to the database as they open. What has been
 * played of the open one, its tail, goes to `localStorage`, where a closing page can still write it.
 */
export class Draft {
  /** How many chapters the database has been given. */
  private written = 0;
  private queue: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly archive: Archive,
    private readonly slot: SlotName,
  ) {}

  /** The stored chapters, as far as they are sound. */
  async load(): Promise<Chapter[]> {
    const tail = tailSchema.safeParse(readLocal(this.tailKey)).data;
    const chapters: Chapter[] = [];
    for (const stored of await this.archive.draft(this.slot)) {
      const chapter = chapterSchema.safeParse(stored).data;
      if (!chapter) break;
      const isOpen = tail?.index === chapters.length && tail.tick === chapter.tick && tail.end.tick >= chapter.end.tick;
      chapters.push((isOpen && chapterSchema.safeParse({ ...chapter, ...tail }).data) || chapter);
    }
    return chapters;
  }

  /** A write that fails costs only the recording, and is tried again with the next. */
  keep(chapters: readonly Chapter[]): void {
    const open = chapters.at(-1);
    if (!open) return;
    const { tick, commands, hashes, end } = open;
    writeLocal(this.tailKey, { index: chapters.length - 1, tick, commands, hashes, end });
    if (chapters.length === this.written) return;
    const first = Math.max(0, this.written - 1);
    const changed = [...chapters.slice(first, -1), { ...open, commands: [...commands], hashes: [...hashes] }];
    this.written = chapters.length;
    this.queue = this.queue
      .then(() => this.archive.writeDraft(this.slot, first, changed))
      .catch(() => {
        this.written = 0;
      });
  }

  /** The draft goes only once its run is safely filed. The next run's chapters wait their turn. */
  close(filing: Promise<{ isStored: boolean }>): Promise<unknown> {
    this.written = 0;
    this.queue = this.queue
      .then(async () => (await filing).isStored && this.archive.writeDraft(this.slot, 0, []))
      .catch(() => null);
    return this.queue;
  }

  private get tailKey(): string {
    return `recording/${this.slot}`;
  }
}
