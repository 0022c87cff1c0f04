export type Quality = 'high' | 'low';

/** `pixelRatio` is the most canvas pixels to a CSS pixel. */
interface Grade {
  quality: Quality;
  pixelRatio: number;
}

const BEST: Grade = { quality: 'high', pixelRatio: 3 };
const PLAINEST: Grade = { quality: 'low', pixelRatio: 1 };
/** The sharpness that is hardest to see goes first, then decoration, then the rest of the sharpness. */
const GRADES: readonly Grade[] = [
  BEST,
  { quality: 'high', pixelRatio: 2 },
  { quality: 'high', pixelRatio: 1.5 },
  { quality: 'low', pixelRatio: 1.5 },
  PLAINEST,
];

/** Frames are judged a second's worth at a time, less the slowest few, which are stalls and say nothing of drawing. */
const SAMPLE = { ms: 1000, frames: 10, keptShare: 0.8 };
const FRAME_MS = { slow: 22, smooth: 17.5, capped: 35 };
/** Smooth samples before a better grade is tried. Each try that fails makes the wait this many times longer. */
const PATIENCE = { samples: 15, growth: 4 };
/** If the plainest grade is within this share of the first slow one, the display is the cause and not the drawing. */
const NO_GAIN_SHARE = 0.05;

function typical(framesMs: readonly number[]): number {
  const kept = framesMs.toSorted((a, b) => a - b).slice(0, Math.ceil(framesMs.length * SAMPLE.keptShare));
  return kept.reduce((sum, ms) => sum + ms) / kept.length;
}

function looksAlike(a: Grade, b: Grade, screenRatio: number): boolean {
  return a.quality === b.quality && Math.min(a.pixelRatio, screenRatio) === Math.min(b.pixelRatio, screenRatio);
}

/** Lowers the effects while frames are slow, and tries them again when they have long been smooth. */
export class Governor {
  grade: Grade;
  private sample: number[] = [];
  private sampleMs = 0;
  private smoothSamples = 0;
  private patience = PATIENCE.samples;
  private isOnTrial = false;
  /** Where the present slide down the grades began. */
  private slide: { grade: Grade; frameMs: number } | null = null;
  /** How many times longer than at 60 Hz the display itself holds a frame, as a phone saving power does. */
  private pace = 1;

  constructor(private readonly pinned: Quality | null) {
    this.grade = pinned === 'low' ? PLAINEST : BEST;
  }

  watch(frameMs: number, screenRatio: number): void {
    if (this.pinned) return;
    this.sample.push(frameMs);
    this.sampleMs += frameMs;
    if (this.sampleMs < SAMPLE.ms || this.sample.length < SAMPLE.frames) return;
    const usualMs = typical(this.sample);
    this.sample = [];
    this.sampleMs = 0;
    if (usualMs < FRAME_MS.slow) this.pace = 1;
    if (usualMs > FRAME_MS.slow * this.pace) this.lower(usualMs, screenRatio);
    else this.recover(usualMs < FRAME_MS.smooth * this.pace, screenRatio);
  }

  private lower(frameMs: number, screenRatio: number): void {
    if (this.isOnTrial) this.patience *= PATIENCE.growth;
    this.isOnTrial = false;
    this.smoothSamples = 0;
    this.slide ??= { grade: this.grade, frameMs };
    const next = GRADES.slice(GRADES.indexOf(this.grade)).find((grade) => !looksAlike(grade, this.grade, screenRatio));
    if (next) this.grade = next;
    else if (frameMs < FRAME_MS.capped && Math.abs(frameMs / this.slide.frameMs - 1) < NO_GAIN_SHARE) {
      this.pace = 2;
      this.grade = this.slide.grade;
    }
  }

  private recover(isSmooth: boolean, screenRatio: number): void {
    this.slide = null;
    this.smoothSamples = isSmooth ? this.smoothSamples + 1 : 0;
    if (this.smoothSamples >= PATIENCE.samples) this.isOnTrial = false;
    if (this.smoothSamples < this.patience) return;
    const better = GRADES.slice(0, GRADES.indexOf(this.grade));
    const next = better.findLast((grade) => !looksAlike(grade, this.grade, screenRatio));
    this.smoothSamples = 0;
    this.isOnTrial = next !== undefined;
    this.grade = next ?? this.grade;
  }
}
