import type { Content } from '../../content/index.ts';
import { type Command, type Run, screenOf, type World } from '../../entities/index.ts';
import { Hasher } from '../../rules/hash.ts';
import { ticks } from '../../rules/units.ts';
import { hashRun } from '../../systems/index.ts';
import { Channel } from '../channel.ts';
import type { Game } from '../game.ts';
import { type Chapter, HASH_EVERY_TICKS, isFromOlderRules, snapshotOf } from './chapter.ts';
import { type Replay, replayOf } from './replay.ts';
import { rulesHashOf } from './rulesHash.ts';

/** The Wilds have no rooms to jump by. */
const WILDS_CHAPTER_MS = 60_000;

/** Follows one world, and writes down each run on it. It is told of every command and every tick, just after. */
export class Recorder {
  /** Each run as its result is shown. */
  readonly finished = new Channel<{ chapters: readonly Chapter[]; replay: Replay }>();
  private readonly hasher = new Hasher();
  private run: Run | null = null;
  private written: Chapter[] = [];

  constructor(
    private readonly content: Content,
    private readonly world: World,
  ) {}

  /** The chapters of the run that is on, up to this moment. */
  get chapters(): readonly Chapter[] {
    this.markEnd();
    return this.written;
  }

  /** The run so far; null if none is on. */
  current(): Replay | null {
    return this.run && replayOf(this.content, structuredClone(this.chapters), this.world);
  }

  /** Takes up a run that is already on. `isWhole` says that the chapters reach the world as it is. */
  resume(chapters: readonly Chapter[], isWhole: boolean): void {
    if (this.isOver) return;
    this.run = this.world.run;
    this.written = [...chapters];
    const open = chapters.at(-1);
    // A chapter is played by one set of rules, so an update in the middle of a room begins another.
    if (!isWhole || !open || isFromOlderRules(this.content, open)) this.beginChapter(!isWhole);
  }

  follow(game: Game): void {
    game.performed.listen((command) => this.performed(command));
    game.ticked.listen(() => this.ticked());
  }

  performed(command: Command): void {
    this.written.at(-1)?.commands.push([this.world.tick, command]);
    this.keepUp();
  }

  ticked(): void {
    if (this.world.tick % HASH_EVERY_TICKS === 0) this.written.at(-1)?.hashes.push(hashRun(this.world, this.hasher));
    this.keepUp();
  }

  private get isOver(): boolean {
    return this.world.run === null || screenOf(this.world) === 'result';
  }

  private keepUp(): void {
    if (this.run && this.isOver) this.finish();
    else if (this.run === null && !this.isOver) {
      this.run = this.world.run;
      this.beginChapter(false);
    } else if (this.isOnNewGround()) this.beginChapter(false, this.markEnd());
  }

  /** A room that is walked through again stays in the chapter that is open. */
  private isOnNewGround(): boolean {
    const { run, written } = this;
    const open = written.at(-1);
    if (!run || !open) return false;
    if (run.kind === 'wilds') return this.world.tick - open.tick >= ticks(WILDS_CHAPTER_MS);
    const room = this.world.place?.roomId ?? null;
    const act = this.actNumber();
    if (room === null) return act !== open.act;
    if (room === open.room && act === open.act) return false;
    return written.findLast((chapter) => chapter.act === act && chapter.room === room) === undefined;
  }

  private actNumber(): number {
    return this.run ? this.content.acts.get(this.run.act).number : 1;
  }

  private beginChapter(afterGap: boolean, hash = hashRun(this.world, this.hasher)): void {
    const { world } = this;
    const { tick } = world;
    const where = { tick, act: this.actNumber(), room: world.place?.roomId ?? null, afterGap };
    const end = { tick, hash };
    const rules = rulesHashOf(this.content);
    this.written.push({ commands: [], hashes: [], end, ...where, rules, snapshot: snapshotOf(world) });
  }

  /** Returns the hash that it ends on. */
  private markEnd(): string | undefined {
    const open = this.written.at(-1);
    if (open) open.end = { tick: this.world.tick, hash: hashRun(this.world, this.hasher) };
    return open?.end.hash;
  }

  private finish(): void {
    const { chapters, world } = this;
    this.run = null;
    this.written = [];
    // A step into the Wilds and back closes with no result, and is no run.
    if (world.run) this.finished.tell({ chapters, replay: replayOf(this.content, chapters, world) });
  }
}
