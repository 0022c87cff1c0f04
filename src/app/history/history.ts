import { z } from 'zod';
import type { Content } from '../../content/index.ts';
import type { Archive, Filing } from '../../platform/storage/index.ts';
import { Channel } from '../channel.ts';
import { FileRefusal, packGameFile, parseOrRefuse, readGameFile } from '../files/gameFile.ts';
import { type Replay, readReplay, worldAt } from '../replays/replay.ts';
import type { Notices } from '../saves/notices.ts';
import { type Entry, entryOf, entrySchema, readEntries } from './entry.ts';

/** Together they keep an export of everything well within the limit of a file's size. */
export const KEPT = { recent: 20, pinned: 50 };

/** As a progress file holds it. Each replay is its gzipped file. */
export const historySchema = z.array(z.object({ entry: entrySchema, replay: z.base64().nullable() }));
export type HistoryData = z.infer<typeof historySchema>;

type Bytes = Uint8Array<ArrayBuffer>;
type Change = (entries: readonly Entry[]) => Filing[];

/** Pinned runs stay. Of the rest the oldest go, but for the line of a daily run. */
function pruning(entries: readonly Entry[], room: number): Filing[] {
  const dropped = entries.filter(({ isPinned, hasReplay }) => hasReplay && !isPinned).slice(room);
  return dropped.map((entry) => {
    const isListed = entry.daily !== null && !entry.isImported;
    return { id: entry.id, entry: isListed ? { ...entry, hasReplay: false } : null, replay: null };
  });
}

function applied(entries: readonly Entry[], filings: readonly Filing[]): Entry[] {
  const untouched = entries.filter(({ id }) => !filings.some((filing) => filing.id === id));
  return readEntries([...filings.map(({ entry }) => entry), ...untouched]);
}

/** The journal of past runs. What storage will not take is held in memory for this visit, and can still be exported. */
export class History {
  readonly changes = new Channel();
  private stored: Entry[] = [];
  private readonly unstored = new Map<string, Filing>();

  constructor(
    private readonly content: Content,
    private readonly archive: Archive | null,
    private readonly notices: Notices,
  ) {}

  /** Newest first. */
  get entries(): Entry[] {
    return applied(this.stored, [...this.unstored.values()]);
  }

  /** Takes in what other tabs have filed. */
  async refresh(): Promise<void> {
    const stored = await this.archive?.entries().catch(() => null);
    if (stored) this.stored = readEntries(stored);
    this.changes.tell();
  }

  /** A run that is there already keeps its line. Resolves to whether storage has it. */
  async add(replay: Replay, now: Date, isImported = false): Promise<{ id: string; isStored: boolean }> {
    const last = worldAt(this.content, replay, replay.chapters.length);
    const fresh = parseOrRefuse(entrySchema, entryOf(last, now, isImported), ['last']);
    const { id } = fresh;
    const bytes = await packGameFile(replay);
    const isStored = await this.change((entries) => {
      const entry = { ...(entries.find((each) => each.id === id) ?? fresh), hasReplay: true };
      const others = entries.filter((each) => each.id !== id);
      return [{ id, entry, replay: bytes }, ...pruning(others, KEPT.recent - 1)];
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
    const bytes = this.unstored.get(id)?.replay ?? (await this.archive?.replay(id).catch(() => null));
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
    return Promise.all(
      this.entries.map(async (entry) => {
        const bytes = entry.hasReplay ? await this.fileOf(entry.id) : null;
        return { entry, replay: bytes && z.util.uint8ArrayToBase64(bytes) };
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

  private async change(decide: Change): Promise<boolean> {
    let filings: Filing[] = [];
    const decideOn = (stored: unknown[]): Filing[] => {
      filings = decide(applied(readEntries(stored), [...this.unstored.values()]));
      return filings;
    };
    const writing = this.archive?.file(decideOn) ?? Promise.reject();
    const isStored = await writing.then(
      () => true,
      () => false,
    );
    if (isStored) for (const { id } of filings) this.unstored.delete(id);
    else {
      for (const filing of decide(this.entries)) this.unstored.set(filing.id, filing);
      this.notices.give('notSaving');
    }
    await this.refresh();
    return isStored;
  }
}
