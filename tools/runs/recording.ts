import { Recorder } from '../../src/app/replays/recorder.ts';
import type { Replay } from '../../src/app/replays/replay.ts';
import { playRun, type RunOptions } from '../../src/bots/index.ts';
import type { Content } from '../../src/content/index.ts';
import type { World } from '../../src/entities/index.ts';

/** Records the bot's run that is given its `watch`. */
export class Recording {
  private recorder: Recorder | null = null;
  private finished: Replay | null = null;

  constructor(private readonly content: Content) {}

  readonly watch = (world: World): Recorder => {
    this.recorder = new Recorder(this.content, world);
    this.recorder.finished.listen(({ replay }) => {
      this.finished = replay;
    });
    return this.recorder;
  };

  /** A run that stalled is there as far as it got. */
  get replay(): Replay | null {
    return this.finished ?? this.recorder?.current() ?? null;
  }
}

export function recordRun(content: Content, options: RunOptions): Replay {
  const recording = new Recording(content);
  playRun(content, { ...options, watch: recording.watch });
  if (!recording.replay) throw new Error('Nothing was recorded');
  return recording.replay;
}
