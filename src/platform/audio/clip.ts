import { clamp } from '../../rules/geometry.ts';
import { MS_PER_SECOND } from '../../rules/units.ts';
import type { Span } from './manifest.ts';

/** Loops that are started together wait this long, so that all begin on one sample. */
const LEAD_SECONDS = 0.02;

/** One span that goes round until it is stopped. It starts silent. */
export class Loop {
  private readonly source: AudioBufferSourceNode;
  private readonly volume: GainNode;
  /** Kept here, since not every browser tells where a ramp has got to. */
  private ramp = { from: 0, to: 0, start: 0, seconds: 1 };

  constructor(output: AudioNode, buffer: AudioBuffer, [startMs, ms]: Span, when: number) {
    const [loopStart, loopEnd] = [startMs / MS_PER_SECOND, (startMs + ms) / MS_PER_SECOND];
    this.source = new AudioBufferSourceNode(output.context, { buffer, loop: true, loopStart, loopEnd });
    this.volume = new GainNode(output.context, { gain: 0 });
    this.source.connect(this.volume).connect(output);
    this.source.start(when, loopStart);
  }

  fade(level: number, ms: number): void {
    const { from, to, start, seconds } = this.ramp;
    if (level === to) return;
    const { gain, context } = this.volume;
    const now = context.currentTime;
    const reached = from + (to - from) * clamp((now - start) / seconds, 0, 1);
    this.ramp = { from: reached, to: level, start: now, seconds: ms / MS_PER_SECOND };
    gain.cancelScheduledValues(now);
    gain.setValueAtTime(reached, now);
    gain.linearRampToValueAtTime(level, now + this.ramp.seconds);
  }

  stop(): void {
    this.source.stop();
    this.volume.disconnect();
  }
}

/** A decoded file, and the spans in it by name. */
export class Clip {
  constructor(
    private readonly output: AudioNode,
    private readonly buffer: AudioBuffer,
    private readonly spans: Readonly<Record<string, Span>>,
  ) {}

  /** The browser frees the nodes once the span has ended. */
  play(name: string, { gain, rate, pan }: { gain: number; rate: number; pan: number }): void {
    const { output, buffer } = this;
    const { context } = output;
    const [startMs = 0, ms = 0] = this.spans[name] ?? [];
    const source = new AudioBufferSourceNode(context, { buffer, playbackRate: rate });
    source.connect(new GainNode(context, { gain })).connect(new StereoPannerNode(context, { pan })).connect(output);
    source.start(0, startMs / MS_PER_SECOND, ms / MS_PER_SECOND);
  }

  /** Starts every span, in step. */
  loopAll(): Map<string, Loop> {
    const when = this.output.context.currentTime + LEAD_SECONDS;
    return new Map(
      Object.entries(this.spans).map(([name, span]) => [name, new Loop(this.output, this.buffer, span, when)]),
    );
  }
}
