import sharp from 'sharp';
import { decibelsOf } from './synth/loudness.ts';
import { peakOf, SAMPLE_RATE, type Signal, TAU } from './synth/signal.ts';

const RANGE = { lowHz: 55, highHz: 12_000, floor: -90, ceiling: -25 };
/** From silence to the loudest. */
const HEAT = [
  [0, 0, 8],
  [60, 15, 110],
  [185, 55, 120],
  [250, 140, 60],
  [255, 255, 200],
];

export interface Panel {
  name: string;
  signal: Signal;
}

/** The level at each of `size / 2` evenly spaced pitches around one moment, by a fast Fourier transform. */
function createAnalyser(size: number): (signal: Signal, middle: number) => Signal {
  const table = (entry: (index: number) => number): Float32Array =>
    Float32Array.from({ length: size }, (_, index) => entry(index));
  const window = table((index) => (4 / size) * Math.sin((Math.PI * index) / size) ** 2);
  const [cos, sin] = [
    table((index) => Math.cos((TAU * index) / size)),
    table((index) => -Math.sin((TAU * index) / size)),
  ];
  const reversed = table((index) => Number.parseInt([...(size + index).toString(2).slice(1)].reverse().join(''), 2));
  return (signal, middle) => {
    const real = reversed.map((index) => (signal[middle - size / 2 + index] ?? 0) * (window[index] ?? 0));
    const imaginary = new Float32Array(size);
    for (let half = 1; half < size; half *= 2) {
      for (let pair = 0; pair < size / 2; pair++) {
        const offset = pair & (half - 1);
        const near = 2 * pair - offset;
        const far = near + half;
        const angle = offset * (size / 2 / half);
        const x = (real[far] ?? 0) * (cos[angle] ?? 0) - (imaginary[far] ?? 0) * (sin[angle] ?? 0);
        const y = (real[far] ?? 0) * (sin[angle] ?? 0) + (imaginary[far] ?? 0) * (cos[angle] ?? 0);
        real[far] = (real[near] ?? 0) - x;
        imaginary[far] = (imaginary[near] ?? 0) - y;
        real[near] = (real[near] ?? 0) + x;
        imaginary[near] = (imaginary[near] ?? 0) + y;
      }
    }
    return real.subarray(0, size / 2).map((x, bin) => Math.sqrt(x * x + (imaginary[bin] ?? 0) ** 2));
  };
}

function colourOf(level: number): number[] {
  const share = (decibelsOf(level) - RANGE.floor) / (RANGE.ceiling - RANGE.floor);
  const heat = Math.max(0, Math.min(0.999, share)) * (HEAT.length - 1);
  const [from = [], to = []] = HEAT.slice(Math.floor(heat));
  return from.map((part, index) => part + ((to[index] ?? 0) - part) * (heat % 1));
}

function paint(signal: Signal, width: number, height: number, window: number): Buffer {
  const analyse = createAnalyser(window);
  const bins = Array.from({ length: height + 1 }, (_, y) =>
    Math.round((window / SAMPLE_RATE) * RANGE.highHz * (RANGE.lowHz / RANGE.highHz) ** (y / height)),
  );
  const pixels = Buffer.alloc(width * height * 3);
  for (let x = 0; x < width; x++) {
    const levels = analyse(signal, Math.round((x / width) * signal.length));
    for (let y = 0; y < height; y++) {
      pixels.set(colourOf(peakOf(levels.subarray(bins[y + 1], (bins[y] ?? 0) + 1))), 3 * (y * width + x));
    }
  }
  return pixels;
}

/** A sheet of spectrograms: time runs across each panel, and pitch rises through it by octaves. */
export async function drawSheet(
  file: string,
  panels: Panel[],
  { columns, width, height, window }: { columns: number; width: number; height: number; window: number },
): Promise<void> {
  const pictures = panels.flatMap(({ name, signal }, index) => {
    const corner = { left: (index % columns) * (width + 2), top: Math.floor(index / columns) * (height + 2) };
    const label = `<svg width="${width}" height="16"><text x="3" y="12" font-size="12" font-family="sans-serif" fill="#8f8">${name}</text></svg>`;
    return [
      { input: paint(signal, width, height, window), raw: { width, height, channels: 3 as const }, ...corner },
      { input: Buffer.from(label), ...corner },
    ];
  });
  const size = { width: columns * (width + 2), height: Math.ceil(panels.length / columns) * (height + 2) };
  await sharp({ create: { ...size, channels: 3, background: '#444' } })
    .composite(pictures)
    .toFile(file);
}
