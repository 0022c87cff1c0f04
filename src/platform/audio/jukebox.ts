import type { Clip, Loop } from './clip.ts';
import { isAudible } from './context.ts';
import { untilDone } from './load.ts';
import type { MusicLayer } from './manifest.ts';
import type { Mood } from './mood.ts';

/** The drive comes in with the slam of the doors, and leaves slowly. */
export const FADE_MS = { piece: 1400, driveIn: 300, driveOut: 2200, quieter: 150, louder: 500 };

/** One decoded piece. Its layers start together and never stop, so the drive always enters on the beat. */
class Deck {
  private layers: Map<string, Loop> | undefined;
  private volume = 0;
  private isOn = false;
  private isDriven = false;
  private release: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly clip: Clip,
    private readonly onReleased: () => void,
  ) {}

  play(driven: boolean, volume: number): void {
    clearTimeout(this.release);
    this.release = undefined;
    this.layers ??= this.clip.loopAll();
    this.fadeTo({ theme: volume, drive: driven ? volume : 0 }, this.fadeMsTo(driven, volume));
    this.volume = volume;
    this.isOn = true;
    this.isDriven = driven;
  }

  /** Fades out, and then frees the decoded sound unless it has been played again. */
  retire(): void {
    this.isOn = false;
    this.fadeTo({ theme: 0, drive: 0 }, FADE_MS.piece);
    this.release ??= setTimeout(() => {
      for (const layer of this.layers?.values() ?? []) layer.stop();
      this.onReleased();
    }, FADE_MS.piece);
  }

  private fadeMsTo(driven: boolean, volume: number): number {
    if (!this.isOn) return FADE_MS.piece;
    if (driven !== this.isDriven) return driven ? FADE_MS.driveIn : FADE_MS.driveOut;
    return volume > this.volume ? FADE_MS.louder : FADE_MS.quieter;
  }

  /** A pack's piece has no drive. */
  private fadeTo({ theme, drive }: Record<MusicLayer, number>, ms: number): void {
    this.layers?.get('theme')?.fade(theme, ms);
    this.layers?.get('drive')?.fade(drive, ms);
  }
}

/** Crossfades between pieces, and keeps only those that can be heard in memory. */
export class Jukebox {
  private readonly decks = new Map<string, Deck>();
  private readonly downloads = new Map<string, () => void>();
  private wanted: Mood & { volume: number } = { piece: null, driven: false, volume: 0 };

  constructor(private readonly load: (piece: string) => Promise<Clip>) {}

  play({ piece, driven }: Mood, volume: number): void {
    this.wanted = { piece: volume > 0 ? piece : null, driven, volume };
    this.follow();
  }

  private follow(): void {
    const { piece, driven, volume } = this.wanted;
    if (piece && !this.decks.has(piece)) this.download(piece);
    for (const [name, deck] of this.decks) {
      if (name !== piece) deck.retire();
      // A piece that was started during an interruption would have lost its fade by the end of it.
      else if (isAudible()) deck.play(driven, volume);
    }
  }

  private download(piece: string): void {
    const forget = (): void => {
      this.decks.delete(piece);
      this.downloads.delete(piece);
    };
    const start =
      this.downloads.get(piece) ??
      untilDone(async () => {
        this.decks.set(piece, new Deck(await this.load(piece), forget));
        this.follow();
      });
    this.downloads.set(piece, start);
    start();
  }
}
