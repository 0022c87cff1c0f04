/** Both functions run in the page, so each holds all that it needs. */
import type { Sprite } from '../../src/platform/audio/manifest.ts';

declare global {
  interface Window {
    ears?: {
      context: AudioContext;
      /** The highest sample that has just reached the speakers. */
      peak(): number;
      /** The music's layers that are running, in the order in which they began. */
      loops: Map<AudioBufferSourceNode, GainNode>;
    };
  }
}

/** Taps the game's output, as a microphone would, and watches its loops. */
export function openEars(): void {
  const { connect } = AudioNode.prototype;
  const loops = new Map<AudioBufferSourceNode, GainNode>();
  const gains = new WeakMap<AudioNode, AudioNode>();

  function listenTo(output: AudioNode): void {
    const context = output.context as AudioContext;
    const tap = new AnalyserNode(context);
    const heard = new Float32Array(tap.fftSize);
    Reflect.apply(connect, output, [tap]);
    function peak(): number {
      tap.getFloatTimeDomainData(heard);
      return Math.max(...heard.map(Math.abs));
    }
    window.ears = { context, peak, loops };
  }

  AudioNode.prototype.connect = function (this: AudioNode, next: AudioNode) {
    if (next === this.context.destination && this instanceof DynamicsCompressorNode) listenTo(this);
    gains.set(this, next);
    return Reflect.apply(connect, this, [next]);
  } as typeof connect;

  const { start, stop } = AudioBufferSourceNode.prototype;
  AudioBufferSourceNode.prototype.start = function (...when) {
    if (this.loop) loops.set(this, gains.get(this) as GainNode);
    start.apply(this, when);
  };
  AudioBufferSourceNode.prototype.stop = function (...when) {
    loops.delete(this);
    stop.apply(this, when);
  };
}

/**
 * Decodes a piece as a 48 kHz device does, and plays each layer across its loop point. Gives, in decibels, how much
 * the moment after the jump differs from what the file itself holds next, and the file's highest sample.
 */
export async function measureSeams({ url, spans }: { url: string; spans: Sprite<string>['spans'] }) {
  const [rate, window] = [48_000, 4800];
  const bytes = await (await fetch(url)).arrayBuffer();
  const buffer = await new OfflineAudioContext(2, 1, rate).decodeAudioData(bytes);
  const power = (signal: Float32Array): number => signal.reduce((sum, sample) => sum + sample * sample, 0);
  const seams = [];
  for (const [startMs, ms] of Object.values(spans)) {
    const [loopStart, loopEnd] = [startMs / 1000, (startMs + ms) / 1000];
    const play = async (loop: boolean): Promise<Float32Array> => {
      const context = new OfflineAudioContext(1, 2 * window, rate);
      const source = new AudioBufferSourceNode(context, { buffer, loop, loopStart, loopEnd });
      source.connect(context.destination);
      source.start(0, (Math.round(loopEnd * rate) - window) / rate);
      return (await context.startRendering()).getChannelData(0).subarray(window);
    };
    const [looped, straight] = [await play(true), await play(false)];
    seams.push(
      10 * Math.log10(power(looped.map((sample, index) => sample - (straight[index] ?? 0))) / power(straight)),
    );
  }
  let peak = 0;
  for (const ear of [0, 1]) {
    const channel = buffer.getChannelData(ear);
    for (let index = 0; index < channel.length; index++) peak = Math.max(peak, Math.abs(channel[index] ?? 0));
  }
  return { seams, peak: 20 * Math.log10(peak) };
}
