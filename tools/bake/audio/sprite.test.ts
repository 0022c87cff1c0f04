import { expect, test } from 'vitest';
import { CODEC_DELAY, layOutEffects, layOutLoops } from './sprite.ts';
import { generate, peakOf, samples } from './synth/signal.ts';

const rising = generate(0.5, (time) => 0.1 + time);
const falling = generate(0.3, (time) => -0.1 - time);

/** What a span plays, from a decoder with this delay. */
function played({ track, spans }, name, delay) {
  const [start, length] = spans[name].map((ms) => samples(ms / 1000));
  return track.slice(start - delay, start - delay + length);
}

test("an effect's span holds all of it, after a moment of silence", () => {
  const heard = played(layOutEffects({ rising, falling }), 'falling', CODEC_DELAY);
  expect(heard.slice(-falling.length)).toEqual(falling);
  expect(peakOf(heard.slice(0, -falling.length))).toBe(0);
});

test.each([0, 576, CODEC_DELAY, 2257])('a loop is one whole turn from a decoder with a delay of %i', (delay) => {
  const heard = played(layOutLoops({ rising, falling }), 'falling', delay);
  const turned = falling.map((_, index) => falling.at((index + CODEC_DELAY - delay) % falling.length));
  expect(heard).toEqual(turned);
});
