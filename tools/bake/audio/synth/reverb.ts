import { filter } from './filters.ts';
import { amplify, mix, type Signal, samples } from './signal.ts';

/** Delays in samples. They are primes, so that their echoes seldom fall together. */
const ECHO_DELAYS = [1259, 1381, 1549, 1693, 1871, 2027, 2213, 2399];
const SMEAR_DELAYS = [601, 431, 293, 157];
const SMEAR_FEEDBACK = 0.6;
/** How much treble each echo loses, from 0 to 1. */
const DAMPING = 0.4;
const MUD_BELOW_HZ = 180;

interface Room {
  /** How long the echoes take to fall by 60 dB. */
  seconds: number;
  /** The echoes' level beside the sound itself. */
  wet: number;
}

function echoes(input: Signal, delay: number, seconds: number): Signal {
  const feedback = 0.001 ** (delay / samples(seconds));
  const inputGain = Math.sqrt((1 - feedback * feedback) / ECHO_DELAYS.length);
  const output = new Float32Array(input.length);
  let damped = 0;
  for (let index = delay; index < output.length; index++) {
    damped = DAMPING * damped + (1 - DAMPING) * (output[index - delay] ?? 0);
    output[index] = inputGain * (input[index - delay] ?? 0) + feedback * damped;
  }
  return output;
}

/** An all-pass filter: it blurs separate echoes into a wash without colouring them. */
function smear(input: Signal, delay: number): Signal {
  const output = amplify(input, -SMEAR_FEEDBACK);
  for (let index = delay; index < output.length; index++) {
    output[index] = (output[index] ?? 0) + (input[index - delay] ?? 0) + SMEAR_FEEDBACK * (output[index - delay] ?? 0);
  }
  return output;
}

export function reverb(dry: Signal, { seconds, wet }: Room): Signal {
  const input = filter(mix(dry, new Float32Array(dry.length + samples(seconds))), 'high', MUD_BELOW_HZ);
  const tail = SMEAR_DELAYS.reduce(smear, mix(...ECHO_DELAYS.map((delay) => echoes(input, delay, seconds))));
  return mix(dry, amplify(tail, wet));
}
