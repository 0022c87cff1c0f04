import { toBase64 } from '@exodus/bytes/base64.js';
import { z } from 'zod';
import type { Content } from '../../content/index.ts';
import type { EntryWrite, HistoryStore } from '../../platform/storage/index.ts';
import { Channel } from '../channel.ts';
import { FileRefusal, packGameFile, readGameFile } from '../files/gameFile.ts';
import { lastHashOf, type Replay, readReplay } from '../replays/replay.ts';
import type { Notices } from '../saves/notices.ts';
import { type Entry, entrySchema, isDailyTry, readEntries, sourceOf } from './entry.ts';

/** Each source has room of its own. Together they keep an export well within the limit of a file's size. */
export const KEPT = { own: 20, guest: 10, file: 10, pinned: 50 };

/** As a progress file holds it. Each replay is its gzipped file. */
export const historySchema = z.array(z.object({ entry: entrySchema, replay: z.base64().nullable() }));
export type HistoryData = z.infer<typeof historySchema>;

type Bytes = Uint8Array<ArrayBuffer>;
type Change = (entries: readonly Entry[]) => EntryWrite[];

/** Makes room for a run among those from its source. The oldest go, but not pinned ones, nor the line of a daily try. */
function pruning(entries: readonly Entry[], added: Entry): EntryWrite[] {
  const source = sourceOf(added);
  const rivals = entries.filter((entry) => sourceOf(entry) === source && !entry.isPinned && isListed(entry));
  return rivals.slice(KEPT[source] - 1).map((entry) => ({
    id: entry.id,
    entry: isDailyTry(entry) ? { ...entry, hasReplay: false } : null,
    replay: null,
  }));
}

/** A daily try that has lost its replay is listed only among the days. */
export function isListed(entry: Entry): boolean {
  return entry.hasReplay || !isDailyTry(entry);
}

function rulesOf({ chapters }: Replay): string | null {
  const [first = null, ...others] = new Set(chapters.map(({ rules }) => rules));
  return others.length === 0 ? first : null;
}

function applied(entries: readonly Entry[], writes: readonly EntryWrite[]): Entry[] {
  const untouched = entries.filter(({ id }) => !writes.some((write) => write.id === id));
  return readEntries([...writes.map(({ entry }) => entry), ...untouched]);
}

/** The journal of past runs. What storage will not take is held in memory for this visit, and can still be exported. */
export class History {
  readonly changes = new Channel();
  private stored: Entry[] = [];
  private upgrading: Promise<void> = Promise.resolve();
  private readonly unstored = new Map<string, EntryWrite>();

  constructor(
    private readonly content: Content,
    private readonly store: HistoryStore | null,
    private readonly notices: Notices,
  ) {}

  /** Newest first. */
  get entries(): Entry[] {
    // Those in storage have been checked already, and a list asks once for each of its lines.
    return this.unstored.size === 0 ? [...this.stored] : applied(this.stored, [...this.unstored.values()]);
  }

  /** Takes in what other tabs have filed. */
  async refresh(): Promise<void> {
    const stored = await this.store?.entries().catch(() => null);
    if (stored) this.stored = readEntries(stored);
    this.changes.tell();
  }

  /** A run that is there already keeps its line and its replay. Resolves to whether storage has it. */
  async add(replay: Replay, now: Date, isImported = false): Promise<{ id: string; isStored: boolean }> {
    const id = lastHashOf(replay);
    const bytes = await packGameFile(replay);
    const line = { ...replay.result, id, filedAt: now.toISOString(), isImported, rules: rulesOf(replay) };
    const isStored = await this.change((entries) => {
      const known = entries.find((each) => each.id === id);
      if (known?.hasReplay && isImported) return [];
      const order = (entries[0]?.order ?? 0) + 1;
      const entry = { ...(known ?? { ...line, order, isPinned: false }), hasReplay: true };
      return [{ id, entry, replay: bytes }, ...(known ? [] : pruning(entries, entry))];
    });
    return { id, isStored };
  }

  get canPin(): boolean {
    return this.entries.filter(({ isPinned }) => isPinned).length < KEPT.pinned;
  }

  /** An unpinned run stays until the next is filed, so a slip can be undone. */
  async setPinned(id: string, isPinned: boolean): Promise<void> {
    if (isPinned && !this.canPin) return;
    const replay = this.unstored.get(id)?.replay;
    await this.change((entries) =>
      entries.filter((entry) => entry.id === id).map((entry) => ({ id, entry: { ...entry, isPinned }, replay })),
    );
  }

  /** The replay's file; null if it is gone. */
  async fileOf(id: string): Promise<Bytes | null> {
    const bytes = this.unstored.get(id)?.replay ?? (await this.store?.replay(id).catch(() => null));
    return bytes instanceof Uint8Array ? new Uint8Array(bytes) : null;
  }

  /** Rejects only with a `FileRefusal`. */
  async replayOf(id: string): Promise<Replay> {
    const bytes = await this.fileOf(id);
    if (!bytes) throw new FileRefusal('damaged', 'The replay is no longer stored');
    return readReplay(this.content, await readGameFile(bytes, 'replay'));
  }

  async exportAll(): Promise<HistoryData> {
    await this.refresh();
    await this.upgrade();
    return Promise.all(
      this.entries.map(async (entry) => {
        const bytes = entry.hasReplay ? await this.fileOf(entry.id) : null;
        return { entry, replay: bytes && toBase64(bytes) };
      }),
    );
  }

  /** Resolves to whether storage has it. */
  replaceAll(data: HistoryData): Promise<boolean> {
    const given = data.map(({ entry, replay }) => ({
      id: entry.id,
      entry,
      replay: replay === null ? null : z.util.base64ToUint8Array(replay),
    }));
    return this.change((entries) => {
      const gone = entries.filter(({ id }) => !given.some((each) => each.id === id));
      return [...gone.map(({ id }) => ({ id, entry: null, replay: null })), ...given];
    });
  }

  /** Brings what format 1 filed up to date, a run at a time: its replay loses the profile, and a guest's is marked. */
  upgrade(): Promise<void> {
    this.upgrading = this.upgrading.then(async () => {
      for (const { id } of this.entries.filter(({ order }) => order === undefined)) await this.upgradeRun(id);
    });
    return this.upgrading;
  }

  private async upgradeRun(id: string): Promise<void> {
    const replay = await this.replayOf(id).catch(() => null);
    if (!replay) return;
    const bytes = await packGameFile(replay);
    // A daily run from a guest's title was the player's own try, and stays the day's result.
    const isGuest = replay.result.isGuest && replay.result.daily === null;
    await this.change((entries) =>
      entries
        .filter((entry) => entry.id === id && entry.hasReplay)
        .map((entry) => ({ id, entry: { ...entry, isGuest, order: 0 }, replay: bytes })),
    );
  }

  private async change(decide: Change): Promise<boolean> {
    let writes: EntryWrite[] = [];
    const decideOn = (stored: unknown[]): EntryWrite[] => {
      writes = decide(applied(readEntries(stored), [...this.unstored.values()]));
      return writes;
    };
    const writing = this.store?.file(decideOn) ?? Promise.reject();
    const isStored = await writing.then(
      () => true,
      () => false,
    );
    if (isStored) for (const { id } of writes) this.unstored.delete(id);
    else {
      for (const write of decide(this.entries)) this.unstored.set(write.id, write);
      this.notices.give('notSaving');
    }
    await this.refresh();
    return isStored;
  }
}
