import { connectReplays } from '../../src/app/connect/replays.ts';
import type { Game } from '../../src/app/game.ts';
import { Transfer } from '../../src/app/progress/transfer.ts';
import { autosave } from '../../src/app/saves/autosave.ts';
import { Notices } from '../../src/app/saves/notices.ts';
import { openGame } from '../../src/app/saves/open.ts';
import type { SaveFile } from '../../src/app/saves/saveFile.ts';
import { Settings } from '../../src/app/settings/settings.ts';
import { hashWorld } from '../../src/systems/index.ts';
import { content } from './content.ts';
import { storedIn } from './storage.ts';

const FRAME_MS = 100;

/** One load of the page, without the page. */
export class Visit {
  private now = 0;

  private constructor(
    readonly game: Game,
    readonly file: SaveFile | null,
    readonly otherGuestLink: string | null,
    readonly notices: Notices,
    readonly replays: Awaited<ReturnType<typeof connectReplays>>,
    readonly settings: Settings,
    readonly transfer: Transfer,
  ) {
    if (file) autosave(game, file);
    game.frame(this.now);
  }

  static async open(address: Partial<Parameters<typeof openGame>[1]> = {}): Promise<Visit> {
    const notices = new Notices();
    const opened = await openGame(content, { seed: null, play: false, night: 1, scenario: null, ...address }, notices);
    const replays = await connectReplays(opened, notices);
    const settings = new Settings(notices);
    const transfer = new Transfer(opened, settings, replays.history, replays.recordings);
    await transfer.finishImport(notices);
    await replays.recordings.start();
    return new Visit(opened.game, opened.file, opened.otherGuestLink, notices, replays, settings, transfer);
  }

  /** With a run begun and saved. */
  static async inRun(address: Parameters<typeof Visit.open>[0] = {}): Promise<Visit> {
    const visit = await Visit.open(address);
    visit.game.send({ type: 'startRun', seed: address.seed ?? 'saves' });
    await visit.play(FRAME_MS);
    return visit;
  }

  get hash(): string {
    return hashWorld(this.game.world);
  }

  /** Frames in which storage gets no turn. */
  rush(ms: number): void {
    for (let left = ms; left > 0; left -= FRAME_MS) {
      this.now += FRAME_MS;
      this.game.frame(this.now);
    }
  }

  /** Frames, each with time for its write. */
  async play(ms: number): Promise<void> {
    for (let left = ms; left > 0; left -= FRAME_MS) {
      this.rush(FRAME_MS);
      await storedIn('latest');
    }
  }

  /** What the page does as it hides or closes. Returns the hash that it left on. */
  leave(): string {
    this.file?.storeLog(this.game.world.tick);
    return this.hash;
  }
}
