import type { Content } from '../../content/index.ts';
import type { Command, World } from '../../entities/index.ts';
import type { Claim, Damaged, Slot, SlotName, SlotReading } from '../../platform/storage/index.ts';
import { Channel } from '../channel.ts';
import { CommandLog } from './commandLog.ts';
import type { Notices } from './notices.ts';
import { newestSound, recordOf, type SaveRecord } from './record.ts';

export interface Holder {
  name: SlotName;
  /** The link that a guest's run belongs to. */
  origin: string;
  /** Whether a record with another origin is dropped instead of loaded. */
  discardsOthers: boolean;
  /** Whether a saved world is still worth going on with. */
  resumes(world: World): boolean;
}

/** One slot's records and command log, kept in step with each other. */
export class SaveFile {
  /** Another tab has taken the slot, and this one will write no more. */
  readonly overtaken = new Channel();
  /** The world is about to be stored as it is now, as a record or through the command log. */
  readonly storing = new Channel();
  /** The holder's, unless another link's run was loaded. */
  origin: string;
  private readonly log: CommandLog;
  /** The newest record known to be stored and sound. */
  private good: SaveRecord | null = null;
  private damaged: Damaged[] = [];
  private state: 'idle' | 'writing' | 'closed' = 'idle';
  private isOvertaken = false;

  constructor(
    private readonly slot: Slot,
    private readonly claim: Claim,
    private readonly holder: Holder,
    private readonly notices: Notices,
  ) {
    this.origin = holder.origin;
    this.log = new CommandLog(holder.name);
  }

  /** The world as the last visit left it; null if there is none to go on with. */
  load(content: Content): World | null {
    const { sound: found, damaged } = newestSound(content, this.slot.records);
    this.damaged = damaged;
    if (damaged.length > 0) this.notices.give(found ? 'fellBack' : 'unreadable');
    if (!found || (this.holder.discardsOthers && found.record.origin !== this.origin)) return null;
    const reached = this.log.catchUp(content, found.record.id, found);
    if (!reached) this.notices.give('rewound');
    if (found.isSetAside) this.noteSetAside(found.record, found.world);
    else if (found.change === 'lost') this.notices.give('parked');
    const world = reached ?? found.world;
    if (!this.holder.resumes(world)) {
      this.log.forget(found.record.id);
      return null;
    }
    this.good = found.record;
    this.origin = found.record.origin;
    return world;
  }

  get slotName(): SlotName {
    return this.holder.name;
  }

  /** One write at a time keeps the records in order. */
  get isReady(): boolean {
    return this.state === 'idle';
  }

  /** Whether what is stored counts for more than this page's game: another tab has saved, or this one has stopped. */
  isBehind(stored: SlotReading): boolean {
    return this.hasLostSlot() || this.state === 'closed' || stored.revision > this.slot.revision;
  }

  /** Asks whether another tab has taken the slot, and stops for good if so. */
  hasLostSlot(): boolean {
    if (this.state !== 'closed' && this.claim.isLost()) this.giveWay();
    return this.isOvertaken;
  }

  note(tick: number, command: Command): void {
    if (this.state !== 'closed') this.log.note(tick, command);
  }

  /** Takes the world as it is at the call. It never rejects: a failure is a notice, and the command log runs on. */
  async save(world: World): Promise<void> {
    if (this.hasLostSlot() || !this.isReady) return;
    this.state = 'writing';
    this.storing.tell();
    const record = recordOf(world, this.origin);
    this.log.begin(record.id);
    const writing = { latest: record, previous: this.good ?? undefined, damaged: this.damaged };
    const outcome = await this.slot.write(writing).catch(() => 'failed' as const);
    if (this.state === 'writing') this.state = 'idle';
    // The other tab's commands are in the same folder now.
    if (this.hasLostSlot()) return;
    if (outcome === 'written') {
      this.log.keepOnly(this.good ? [this.good.id, record.id] : [record.id]);
      this.good = record;
      this.damaged = [];
    } else if (outcome === 'failed') {
      this.log.forget(record.id);
      this.notices.give('notSaving');
    } else this.giveWay();
  }

  /** For a page that may be gone before a write could finish. */
  storeLog(tick: number): void {
    if (this.hasLostSlot() || this.state === 'closed') return;
    if (!this.log.store(tick)) this.notices.give('notSaving');
    this.storing.tell();
  }

  /** Writes nothing more, so that the last good save stands. */
  close(): void {
    this.state = 'closed';
  }

  /** A guest's world lasts only as long as its run, so there the record itself is kept. */
  private noteSetAside(record: SaveRecord, { home }: World): void {
    if (home.guest) this.damaged.push({ record, cause: home.setAside?.at(-1)?.cause ?? '' });
    this.notices.give(home.guest ? 'unreadable' : 'setAside');
  }

  private giveWay(): void {
    this.close();
    this.isOvertaken = true;
    this.notices.give('stale');
    this.overtaken.tell();
  }
}
