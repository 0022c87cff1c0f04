import { Game } from '../../src/app/game.ts';
import { Recorder } from '../../src/app/replays/recorder.ts';
import type { Replay } from '../../src/app/replays/replay.ts';
import { createPilot } from '../../src/bots/index.ts';
import { type Command, createWorld } from '../../src/entities/index.ts';
import { createSim } from '../../src/systems/index.ts';
import { content } from './content.ts';

const FRAME_MS = 100;

/** A game with a recorder on it, as the page has. */
export class Recorded {
  readonly recorder: Recorder;
  readonly finished: Replay[] = [];
  private now = 0;

  constructor(readonly game = new Game(createSim(content))) {
    this.recorder = new Recorder(game.content, game.world);
    this.recorder.follow(game);
    this.recorder.finished.listen(({ replay }) => this.finished.push(replay));
    game.frame(this.now);
  }

  play(ms: number): void {
    for (let left = ms; left > 0; left -= FRAME_MS) {
      this.now += FRAME_MS;
      this.game.frame(this.now);
    }
  }
}

/** `skilled` plays until it has been in so many rooms, and gives up. The replay is as read from its file. */
export function shortReplay(
  seed: string,
  rooms: number,
  start: Command = { type: 'startRun', seed },
  guest = true,
  playedOn = content,
): Replay {
  const recorded = new Recorded(new Game(createSim(playedOn, createWorld({ guest }))));
  const { game, recorder, finished } = recorded;
  game.pilot = createPilot(playedOn, 'skilled', seed);
  game.send(start);
  while (finished.length === 0 && recorder.chapters.length < rooms) recorded.play(1000);
  game.send({ type: 'giveUp' });
  return JSON.parse(JSON.stringify(finished[0]));
}
