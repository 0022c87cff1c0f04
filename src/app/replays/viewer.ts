import type { Content } from '../../content/index.ts';
import { screenOf, type World } from '../../entities/index.ts';
import { createSim } from '../../systems/index.ts';
import { Game } from '../game.ts';
import { FORMAT_VERSION } from '../saves/migrations.ts';
import type { Viewport } from '../view/viewport.ts';
import { type Difference, differenceAtEnd } from './difference.ts';
import { type Deck, Playhead } from './playhead.ts';
import { type Replay, worldAt } from './replay.ts';

export const SPEEDS = [1, 2, 4, 8] as const;
/** Later than this in a room, going back starts that room again. */
const RESTART_AFTER_TICKS = 200;

/** A game that only a recording can change: what its menus send is dropped. */
class WatchedGame extends Game {
  readonly deck: Deck = { world: this.world, perform: (command) => this.carryOut(command), step: () => this.step() };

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
  private cue: { game: WatchedGame; playhead: Playhead; index: number };
  /** The chapter is over, and the next cannot go on from it. */
  private mustCut = false;
  private nowMs = 0;

  constructor(
    private readonly content: Content,
    readonly replay: Replay,
  ) {
    this.cue = this.cueAt(0);
  }

  /** It is another after each jump, so that nothing drawn of one moment lingers in the next. */
  get game(): Game {
    return this.cue.game;
  }

  get index(): number {
    return this.cue.index;
  }

  get isOver(): boolean {
    return this.mustCut && !this.isPlaying;
  }

  /** Passes over any chapter that cannot be loaded. With none left, it stays where it is. */
  jumpTo(wanted: number): boolean {
    for (let index = Math.max(0, wanted); index < this.replay.chapters.length; index++) {
      try {
        this.cue = this.cueAt(index);
        this.mustCut = false;
        return true;
      } catch {
        this.broken.add(index);
      }
    }
    return false;
  }

  back(): void {
    const { playhead, index, game } = this.cue;
    const earlier = this.replay.chapters.findLastIndex((_, each) => each < index && !this.broken.has(each));
    this.jumpTo(game.world.tick - playhead.chapter.tick > RESTART_AFTER_TICKS ? index : earlier);
  }

  togglePlaying(): void {
    if (this.isOver) this.jumpTo(0);
    this.isPlaying = !this.isPlaying;
  }

  /** Once a picture, with the real time that it took. */
  advance(ms: number, page: Viewport): void {
    if (this.mustCut && this.isPlaying && !this.jumpTo(this.index + 1)) this.isPlaying = false;
    const { game } = this.cue;
    game.viewport.resize(page.glass.page, page.glass.safe);
    game.viewport.cuts = page.cuts;
    game.clock.speed = this.speed;
    game.setPaused(!this.isPlaying);
    this.nowMs += ms;
    game.frame(this.nowMs);
  }

  private cueAt(index: number): Viewer['cue'] {
    const chapter = this.replay.chapters[index];
    if (!chapter) throw new Error(`There is no chapter ${index}`);
    const game = new WatchedGame(this.content, worldAt(this.content, this.replay, index), () => this.playTick());
    return { game, playhead: new Playhead(chapter, game.deck), index };
  }

  private playTick(): void {
    try {
      let hasStepped = false;
      while (!this.mustCut && !hasStepped) {
        if (this.cue.playhead.isAtEnd || screenOf(this.game.world) === 'result') this.endChapter();
        else hasStepped = this.cue.playhead.advance();
      }
    } catch {
      // The file may be anyone's, and a fault in it is not the player's game's.
      this.broken.add(this.index);
      this.mustCut = true;
    }
  }

  private endChapter(): void {
    const { playhead, index, game } = this.cue;
    const isVouchedFor =
      playhead.isAtEnd && playhead.differsAt === null && playhead.chapter.snapshot.version === FORMAT_VERSION;
    const difference = isVouchedFor ? null : differenceAtEnd(this.content, this.replay, playhead, game.world);
    if (difference) this.differences.set(index, difference);
    const next = this.replay.chapters[index + 1];
    if (difference || !next || next.afterGap || next.tick !== game.world.tick) this.mustCut = true;
    else this.cue = { game, playhead: new Playhead(next, game.deck), index: index + 1 };
  }
}
