/** Loudness in decibels below full scale, weighted for the ear much as LUFS is. */
import { filter } from './filters.ts';
import { type Signal, samples } from './signal.ts';

const BLOCK = samples(0.005);
/** The ear sums a sound over about 200 ms, so a click needs a higher peak than a note to seem as loud. */
const BLOCKS_PER_MOMENT = 40;
/** A moment with less than this share of the loudest one's power counts as a rest. */
const REST_SHARE = 0.03;

const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);
const decibelsOfPower = (power: number): number => 10 * Math.log10(power);

/** The power that the ear hears in each short block. */
function blockPowers(signal: Signal): number[] {
  const audible = filter(signal, 'high', 100, 0.5);
  const treble = filter(audible, 'high', 1500, 0.5);
  return Array.from({ length: Math.ceil(signal.length / BLOCK) }, (_, block) => {
    const end = Math.min(signal.length, (block + 1) * BLOCK);
    let energy = 0;
    for (let index = block * BLOCK; index < end; index++) {
      const heard = (audible[index] ?? 0) + 0.6 * (treble[index] ?? 0);
      energy += heard * heard;
    }
    return energy / BLOCK;
  });
}

function momentPowers(signal: Signal): number[] {
  const blocks = blockPowers(signal);
  return blocks.map((_, index) => sum(blocks.slice(index, index + BLOCKS_PER_MOMENT)) / BLOCKS_PER_MOMENT);
}

export function gainOf(decibels: number): number {
  return 10 ** (decibels / 20);
}

export function decibelsOf(gain: number): number {
  return 20 * Math.log10(gain);
}

/** Of one channel, or the mean of several. */
export function averageLoudness(...channels: Signal[]): number {
  const blocks = channels.flatMap(blockPowers);
  return decibelsOfPower(sum(blocks) / blocks.length);
}

export function loudestMoment(signal: Signal): number {
  return decibelsOfPower(Math.max(...momentPowers(signal)));
}

/** The average without the rests, by which one part is balanced against another. */
export function playingLoudness(signal: Signal): number {
  const moments = momentPowers(signal);
  const floor = REST_SHARE * Math.max(...moments);
  const playing = moments.filter((power) => power > floor);
  return decibelsOfPower(sum(playing) / playing.length);
}

/** What is left of a sound on a small speaker, which has no bass. */
export function onPhone(signal: Signal): Signal {
  return filter(filter(signal, 'high', 350), 'high', 350);
}
