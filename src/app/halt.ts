import { attempt } from '../platform/attempt.ts';
import { offerProgress, offerReport, reopenAsPlayer } from './progress/downloads.ts';
import type { Transfer } from './progress/transfer.ts';
import type { Recorder } from './replays/recorder.ts';
import type { Opened } from './saves/open.ts';

/** What a player can still do once the game has stopped. Each has a line in the language table. */
export type Rescues = Partial<Record<'report' | 'export' | 'undoImport', () => Promise<unknown>>>;

interface Parts extends Opened {
  recorder: Recorder;
  transfer: Transfer;
}

/** The folder of the game's own scripts. */
const CODE_FOLDER = import.meta.url.replace(import.meta.env.DEV ? /src\/app\/[^/]*$/ : /[^/]*$/, '');

/** A script that a browser or a wallet injects reports the page's address, and a host's has a folder of its own. */
function isOwnScript(filename: string): boolean {
  return filename.startsWith(CODE_FOLDER) && /\.[jt]sx?$/.test(new URL(filename).pathname);
}

/** Stops the game at its first unexpected error, before anything more can be saved. */
export class Halt {
  private hasHalted = false;
  private hasDrawn = false;

  constructor(
    private readonly parts: Parts,
    private readonly show: (cause: unknown, rescues: Rescues) => void,
  ) {
    // Others' errors are heard here too, and so are the browser's own remarks, which have no error.
    window.addEventListener('error', ({ error, filename }) => {
      if (error && isOwnScript(filename)) void this.stop(error);
    });
  }

  /** The only loop. It ends at the first error, instead of leaving a frozen picture. */
  loop(frame: () => void): void {
    if (this.hasHalted) return;
    try {
      frame();
      this.hasDrawn = true;
      requestAnimationFrame(() => this.loop(frame));
    } catch (cause) {
      void this.stop(cause);
    }
  }

  async stop(cause: unknown): Promise<void> {
    if (this.hasHalted) return;
    this.hasHalted = true;
    const { game, file, recorder, transfer } = this.parts;
    file?.close();
    const replay = attempt(() => recorder.current(), null);
    // Whatever broke may be listening.
    attempt(() => game.setPaused(true), null);
    this.show(cause, {
      report: () => offerReport(game.content, replay, cause),
      export: () => transfer.gather().then(offerProgress),
      ...(!this.hasDrawn && (await this.wayBack())),
    });
  }

  /** An imported game that cannot even be shown would otherwise keep the player from the menu that undoes it. */
  private async wayBack(): Promise<Rescues> {
    const { transfer } = this.parts;
    const [last] = await transfer.replaced();
    if (!last) return {};
    return {
      async undoImport() {
        if ((await transfer.replaceWith(await transfer.read(last.file))) === null) reopenAsPlayer();
      },
    };
  }
}
