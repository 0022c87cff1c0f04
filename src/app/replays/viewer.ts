import type { Content } from '../../content/index.ts';
import { screenOf, type World } from '../../entities/index.ts';
import { createSim } from '../../systems/index.ts';
import { Game } from '../game.ts';
import { FORMAT_VERSION } from '../saves/migrations.ts';
import type { Viewport } from '../view/viewport.ts';
import { type Difference, differenceAtEnd } from './difference.ts';
import { type Playable, Playhead } from './playhead.ts';
import { findWorldAt, hasOlderRules, type Replay, worldAt } from './replay.ts';

export const SPEEDS = [1, 2, 4, 8] as const;
/** Later than this in a room, going back starts that room again. */
const RESTART_AFTER_TICKS = 200;
/** Loading a room takes a slow device a while. It waits so long for the controls to say so, and for a drag to move on. */
const SEEK_AFTER_MS = 60;

function firstPlayable(content: Content, replay: Replay): number {
  return replay.chapters.findIndex((_, index) => findWorldAt(content, replay, index));
}

/** Whether today's content can bring back any of its rooms. */
export function canBeWatched(content: Content, replay: Replay): boolean {
  return firstPlayable(content, replay) >= 0;
}

/** A game that only a recording can change: what its menus send is dropped. */
class WatchedGame extends Game {
  readonly playable: Playable = {
    world: this.world,
    perform: (command) => this.carryOut(command),
    step: () => this.step(),
  };

  constructor(
    content: Content,
    world: World,
    private readonly onTick: () => void,
  ) {
    super(createSim(content, world));
  }

  override send(): void {}

  protected override playTick(): void {
    this.onTick();
  }
}

/**
 * Plays a replay on a game of its own, so that the player's is never touched. A room that goes as recorded runs on into
 * the next. After one that does not, as under other rules, the next starts from its snapshot.
 */
export class Viewer {
  isPlaying = true;
  speed: (typeof SPEEDS)[number] = 1;
  /** By chapter, as far as they have been watched. */
  readonly differences = new Map<number, Difference>();
  /** The chapters that could not be loaded or played, and were passed over. */
  readonly broken = new Set<number>();
  private current: { game: WatchedGame; playhead: Playhead; index: number };
  /** The chapter is over, and the next cannot go on from it. */
  private mustCut = false;
  private nowMs = 0;
  private sought: { index: number; atMs: number } | null = null;

  readonly hasOlderRules: boolean;

  /** Throws unless the replay `canBeWatched`. */
  constructor(
    private readonly content: Content,
    readonly replay: Replay,
  ) {
    this.hasOlderRules = hasOlderRules(content, replay);
    const first = firstPlayable(content, replay);
    for (let index = 0; index < first; index++) this.broken.add(index);
    this.current = this.load(first);
  }

  /** It is another after each jump, so that nothing drawn of one moment lingers in the next. */
  get game(): Game {
    return this.current.game;
  }

  get index(): number {
    return this.current.index;
  }

  /** The room that is about to be jumped to, if any. */
  get seeking(): number | null {
    return this.sought?.index ?? null;
  }

  get isOver(): boolean {
    return this.mustCut && !this.isPlaying;
  }

  /** Passes over any chapter that cannot be loaded. With none left, it stays where it is. */
  jumpTo(wanted: number): boolean {
    for (let index = Math.max(0, wanted); index < this.replay.chapters.length; index++) {
      try {
        this.current = this.load(index);
        this.mustCut = false;
        return true;
      } catch {
        this.broken.add(index);
      }
    }
    return false;
  }

  /** As `jumpTo`, in a moment. */
  seek(index: number): void {
    if (index < this.replay.chapters.length) this.sought = { index: Math.max(0, index), atMs: this.nowMs };
  }

  forward(): void {
    this.seek((this.seeking ?? this.index) + 1);
  }

  back(): void {
    const { playhead, game } = this.current;
    const index = this.seeking ?? this.index;
    const earlier = this.replay.chapters.findLastIndex((_, each) => each < index && !this.broken.has(each));
    const isWellIn = !this.sought && game.world.tick - playhead.chapter.tick > RESTART_AFTER_TICKS;
    this.seek(isWellIn ? index : earlier);
  }

  togglePlaying(): void {
    if (this.isOver) this.jumpTo(0);
    this.isPlaying = !this.isPlaying;
  }

  /** Once a picture, with the real time that it took. */
  advance(ms: number, page: Viewport): void {
    if (this.sought && this.nowMs + ms - this.sought.atMs >= SEEK_AFTER_MS) {
      this.jumpTo(this.sought.index);
      this.sought = null;
    }
    if (this.mustCut && this.isPlaying && !this.jumpTo(this.index + 1)) this.isPlaying = false;
    const { game } = this.current;
    game.viewport.resize(page.glass.page, page.glass.safe);
    game.viewport.cuts = page.cuts;
    game.clock.speed = this.speed;
    game.setPaused(!this.isPlaying);
    this.nowMs += ms;
    game.frame(this.nowMs);
  }

  private load(index: number): Viewer['current'] {
    const chapter = this.replay.chapters[index];
    if (!chapter) throw new Error(`There is no chapter ${index}`);
    const game = new WatchedGame(this.content, worldAt(this.content, this.replay, index), () => this.playTick());
    return { game, playhead: new Playhead(chapter, game.playable), index };
  }

  private playTick(): void {
    try {
      let hasStepped = false;
      while (!this.mustCut && !hasStepped) {
        if (this.current.playhead.isAtEnd || screenOf(this.game.world) === 'result') this.endChapter();
        else hasStepped = this.current.playhead.advance();
      }
    } catch {
      // The file may be anyone's, and a fault in it is not the player's game's.
      this.broken.add(this.index);
      this.mustCut = true;
    }
  }

  private endChapter(): void {
    const { playhead, index, game } = this.current;
    const isVouchedFor =
      playhead.isAtEnd && playhead.differsAt === null && playhead.chapter.snapshot.version === FORMAT_VERSION;
    const difference = isVouchedFor ? null : differenceAtEnd(this.content, this.replay, playhead, game.world);
    if (difference) this.differences.set(index, difference);
    const next = this.replay.chapters[index + 1];
    if (difference || !next || next.afterGap || next.tick !== game.world.tick) this.mustCut = true;
    else this.current = { game, playhead: new Playhead(next, game.playable), index: index + 1 };
  }
}
