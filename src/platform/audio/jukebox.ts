import type { Howl } from 'howler';
import { isAudible } from './context.ts';
import { untilDone } from './load.ts';
import { MUSIC_LAYERS, type MusicLayer } from './manifest.ts';
import type { Mood } from './mood.ts';

/** The drive comes in with the slam of the doors, and leaves slowly. */
export const FADE_MS = { piece: 1400, driveIn: 300, driveOut: 2200, quieter: 150, louder: 500 };

/** One decoded piece. Its layers start together and never stop, so the drive always enters on the beat. */
class Deck {
  private layers: { name: MusicLayer; id: number; level: number }[] | undefined;
  private isOn = false;
  private isDriven = false;
  private release: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly howl: Howl,
    private readonly onReleased: () => void,
  ) {}

  play(driven: boolean, volume: number): void {
    clearTimeout(this.release);
    this.release = undefined;
    // A pack's piece has no drive, and Howler answers null for a span that it lacks.
    this.layers ??= MUSIC_LAYERS.map((name) => ({ name, id: this.howl.play(name), level: 0 })).filter(
      ({ id }) => id !== null,
    );
    this.fadeTo({ theme: volume, drive: driven ? volume : 0 }, (isRising) => {
      if (!this.isOn) return FADE_MS.piece;
      if (driven !== this.isDriven) return driven ? FADE_MS.driveIn : FADE_MS.driveOut;
      return isRising ? FADE_MS.louder : FADE_MS.quieter;
    });
    this.isOn = true;
    this.isDriven = driven;
  }

  /** Fades out, and then frees the decoded sound unless it has been played again. */
  retire(): void {
    this.isOn = false;
    this.fadeTo({ theme: 0, drive: 0 }, () => FADE_MS.piece);
    this.release ??= setTimeout(() => {
      this.howl.unload();
      this.onReleased();
    }, FADE_MS.piece);
  }

  private fadeTo(levels: Record<MusicLayer, number>, msFor: (isRising: boolean) => number): void {
    for (const layer of this.layers ?? []) {
      const level = levels[layer.name];
      if (level === layer.level) continue;
      layer.level = level;
      const from = Number(this.howl.volume(layer.id));
      // Howler never finishes a fade that goes nowhere.
      if (from === level) this.howl.volume(level, layer.id);
      else this.howl.fade(from, level, msFor(level > from), layer.id);
    }
  }
}

/** Crossfades between pieces, and keeps only those that can be heard in memory. */
export class Jukebox {
  private readonly decks = new Map<string, Deck>();
  private readonly downloads = new Map<string, () => void>();
  private wanted: Mood & { volume: number } = { piece: null, driven: false, volume: 0 };

  constructor(private readonly load: (piece: string) => Promise<Howl>) {}

  play({ piece, driven }: Mood, volume: number): void {
    this.wanted = { piece: volume > 0 ? piece : null, driven, volume };
    this.follow();
  }

  private follow(): void {
    const { piece, driven, volume } = this.wanted;
    if (piece && !this.decks.has(piece)) this.download(piece);
    for (const [name, deck] of this.decks) {
      if (name !== piece) deck.retire();
      // Howler would queue the layers of a piece started during an interruption, and they would lose step.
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
