import type { Problem } from '../../content/index.ts';
import { problemsOf } from '../../packs/layers.ts';
import { LIMITS } from '../../packs/limits.ts';
import type { ServedContent } from '../../platform/content.ts';
import { type ModList, readModList, writeModList } from '../../platform/modList.ts';
import { askToPersist } from '../../platform/storage/index.ts';
import { Channel } from '../channel.ts';
import { prepareMod } from './prepare.ts';
import type { ModStart } from './start.ts';
import { type ModSummary, readMod, readSummaries, writeMod } from './store.ts';

export interface ModRow {
  id: string;
  isOn: boolean;
  /** Undefined if the browser has lost the pack. */
  summary: ModSummary | undefined;
}

/** What came of the last thing asked. */
export type AddOutcome =
  | { kind: 'adding' | 'added'; name: string }
  | { kind: 'refused'; name: string; problems: readonly Problem[] }
  | { kind: 'notStored' };

/** The player's packs as they are stored. Changes count from the next start, since a game keeps its content for life. */
export class ModLibrary {
  readonly changes = new Channel();
  /** Null until storage has answered. */
  rows: ModRow[] | null = null;
  outcomes: AddOutcome[] = [];
  private queue: Promise<void> = Promise.resolve();

  constructor(
    private readonly served: ServedContent,
    private readonly starts: readonly ModStart[],
  ) {}

  /** Whether a start now would load other packs than this visit's. */
  get needsRestart(): boolean {
    const isServed = (id: string): boolean => this.starts.some((start) => start.isServed && start.id === id);
    const stamps = (mods: readonly { id: string; summary?: ModSummary | undefined }[]): string =>
      mods.flatMap(({ id, summary }) => (isServed(id) || !summary ? [] : `${id} ${summary.stamp}`)).join();
    return this.rows !== null && stamps(this.rows.filter(({ isOn }) => isOn)) !== stamps(this.starts);
  }

  refresh(): Promise<void> {
    return this.inTurn(async () => {});
  }

  /** A pack with a known id takes the old one's place. One with a fault changes nothing. */
  add(files: readonly File[]): Promise<void> {
    return this.inTurn(async () => {
      this.outcomes = [];
      for (const file of files.slice(0, LIMITS.packs)) {
        const place = this.outcomes.push({ kind: 'adding', name: file.name }) - 1;
        this.changes.tell();
        this.outcomes[place] = await this.addOne(file);
      }
    });
  }

  switch(id: string, isOn: boolean): Promise<void> {
    return this.changeList((list) => list.map((each) => (each.id === id ? { id, isOn } : each)));
  }

  move(id: string, by: -1 | 1): Promise<void> {
    return this.changeList((list) => {
      const from = list.findIndex((each) => each.id === id);
      return from + by < 0 ? list : list.toSpliced(from, 1).toSpliced(from + by, 0, ...list.slice(from, from + 1));
    });
  }

  remove(id: string): Promise<void> {
    return this.changeList(async (list) => {
      await writeMod(id, null);
      return list.filter((each) => each.id !== id);
    });
  }

  private async addOne(file: File): Promise<AddOutcome> {
    const list = await this.list();
    const others = await Promise.all(list.flatMap(({ id, isOn }) => (isOn ? readMod(id) : [])));
    const mod = await prepareMod(
      file,
      this.served,
      others.flatMap((each) => each ?? []),
    ).catch((error) => problemsOf(file.name, error));
    if (!('summary' in mod)) return { kind: 'refused', name: file.name, problems: mod };
    const { id, name } = mod.summary.info;
    const all = list.some((each) => each.id === id) ? list : [...list, { id, isOn: true }];
    if (all.length > LIMITS.packs) {
      const cause = `there are already ${LIMITS.packs} packs, which is the limit: remove one`;
      return { kind: 'refused', name: file.name, problems: [{ file: file.name, place: 'whole pack', cause }] };
    }
    await writeMod(id, mod);
    this.store(all.map((each) => (each.id === id ? { id, isOn: true } : each)));
    askToPersist();
    return { kind: 'added', name };
  }

  /** Read afresh each time, since another tab may have changed it. A pack that the list has lost is off. */
  private async list(): Promise<ModRow[]> {
    const summaries = await readSummaries();
    const listed = readModList();
    const unlisted = summaries.filter(({ info }) => !listed.some(({ id }) => id === info.id));
    return [...listed, ...unlisted.map(({ info }) => ({ id: info.id, isOn: false }))].map(({ id, isOn }) => ({
      id,
      isOn,
      summary: summaries.find(({ info }) => info.id === id),
    }));
  }

  private store(list: ModList): void {
    if (!writeModList(list.map(({ id, isOn }) => ({ id, isOn })))) throw new Error('The list could not be stored');
  }

  private changeList(change: (list: ModList) => ModList | Promise<ModList>): Promise<void> {
    return this.inTurn(async () => {
      this.outcomes = [];
      this.store(await change(await this.list()));
    });
  }

  private inTurn(work: () => Promise<void>): Promise<void> {
    this.queue = this.queue.then(async () => {
      try {
        await work();
      } catch {
        this.outcomes = [{ kind: 'notStored' }];
      }
      this.rows = await this.list().catch(() => []);
      this.changes.tell();
    });
    return this.queue;
  }
}
