import { Channel } from '../channel.ts';
import type { Game } from '../game.ts';
import type { Replay } from './replay.ts';
import { Viewer } from './viewer.ts';

/** Which game is seen and heard: the player's own, or a replay in front of it. */
export class Playback {
  /** The game that is shown, each time it becomes another. */
  readonly changes = new Channel<Game>();
  viewer: Viewer | null = null;
  private told: Game;

  /** It must listen before the scenes do, so that they draw the replay's frame and not the one before. */
  constructor(private readonly own: Game) {
    this.told = own;
    own.frames.listen(() => {
      this.viewer?.advance(own.clock.frameMs, own.viewport);
      this.tell();
    });
  }

  get shown(): Game {
    return this.viewer?.game ?? this.own;
  }

  watch(replay: Replay): void {
    this.own.setPaused(true);
    this.viewer = new Viewer(this.own.content, replay);
  }

  pause(): void {
    this.own.setPaused(true);
    if (this.viewer) this.viewer.isPlaying = false;
  }

  close(): void {
    this.viewer = null;
  }

  private tell(): void {
    if (this.shown === this.told) return;
    this.told = this.shown;
    this.changes.tell(this.told);
  }
}
