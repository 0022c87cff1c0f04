import { DENORMAL_GUARD, filter } from './filters.ts';
import { addInto, amplify, mix, type Signal, type Stereo, samples } from './signal.ts';

/** Delays in samples. They are primes, so that their echoes seldom fall together. */
const ECHO_DELAYS = [1259, 1381, 1549, 1693, 1871, 2027, 2213, 2399];
const SMEAR_DELAYS = [601, 431, 293, 157];
const SMEAR_FEEDBACK = 0.6;
/** How much treble each echo loses, from 0 to 1. */
const DAMPING = 0.4;
const MUD_BELOW_HZ = 180;

export interface Room {
  /** How long the echoes take to fall by 60 dB. */
  seconds: number;
  /** The echoes' level beside the sound itself. */
  wet: number;
}

/** Adds to `output` one echo that repeats every `delay` samples. */
function addEchoes(output: Signal, input: Signal, delay: number, seconds: number): void {
  const feedback = 0.001 ** (delay / samples(seconds));
  const inputGain = Math.sqrt((1 - feedback * feedback) / ECHO_DELAYS.length);
  const line = new Float32Array(delay);
  const { length } = input;
  let damped = 0;
  for (let index = 0, place = 0; index < length; index++) {
    const echo = line[place] as number;
    damped = DAMPING * damped + (1 - DAMPING) * echo;
    line[place] = inputGain * (input[index] as number) + feedback * damped + DENORMAL_GUARD;
    output[index] = (output[index] as number) + echo;
    if (++place === delay) place = 0;
  }
}

/** An all-pass filter, in place: it blurs separate echoes into a wash without colouring them. */
function smear(signal: Signal, delay: number): void {
  const line = new Float32Array(delay);
  const { length } = signal;
  for (let index = 0, place = 0; index < length; index++) {
    const input = signal[index] as number;
    const output = (line[place] as number) - SMEAR_FEEDBACK * input;
    line[place] = input + SMEAR_FEEDBACK * output;
    signal[index] = output;
    if (++place === delay) place = 0;
  }
}

function feed(dry: Signal, seconds: number): Signal {
  const padded = new Float32Array(dry.length + samples(seconds));
  padded.set(dry);
  return filter(padded, 'high', MUD_BELOW_HZ);
}

function tail(input: Signal, delays: number[], seconds: number): Signal {
  const output = new Float32Array(input.length);
  for (const delay of delays) addEchoes(output, input, delay, seconds);
  for (const delay of SMEAR_DELAYS) smear(output, delay);
  return output;
}

export function reverb(dry: Signal, { seconds, wet }: Room): Signal {
  return mix(dry, amplify(tail(feed(dry, seconds), ECHO_DELAYS, seconds), wet));
}

/** Adds a room to a loop, in place. Each ear gets half of the echoes, and those of the last bar come round into the first. */
export function surround(loop: Stereo, { seconds, wet }: Room): void {
  const input = feed(mix(...loop), seconds);
  for (const [ear, channel] of loop.entries()) {
    const own = ECHO_DELAYS.filter((_, index) => index % 2 === ear);
    addInto(channel, tail(input, own, seconds), 0, wet * Math.SQRT1_2);
  }
}
