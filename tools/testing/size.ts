/** `LONG_SIZE=full` runs the long tests' sweeps whole, which takes hours. Otherwise each is a sample, the same every time. */
const size = process.env.LONG_SIZE || 'sample';
if (size !== 'sample' && size !== 'full') throw new Error(`LONG_SIZE must be "sample" or "full", not "${size}"`);

export function bySize<Value>(choices: { sample: Value; full: Value }): Value {
  return size === 'full' ? choices.full : choices.sample;
}
