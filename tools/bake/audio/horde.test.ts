/** The worst moment of the game, mixed down from a real fight as the browser would mix it, before its limiter. */
import { expect, test } from 'vitest';
import { cuesFor } from '../../../src/platform/audio/cues/index.ts';
import { createMixer } from '../../../src/platform/audio/mixer.ts';
import { createRng, random } from '../../../src/rules/rng.ts';
import { content, NO_OFFERS, scenario, seconds } from '../../testing/index.ts';
import { perform } from './music/perform.ts';
import { readPiece } from './music/pieces.ts';
import { renderEffects } from './recipes/index.ts';
import { layOutEffects } from './sprite.ts';
import { averageLoudness, decibelsOf } from './synth/loudness.ts';
import { addInto, generate, peakOf, SAMPLE_RATE, samples, secondsOf } from './synth/signal.ts';

const FIGHT_SECONDS = 20;
const effects = renderEffects();
const { theme, drive } = perform(readPiece('stronghold'));

function fightWith(actives) {
  const cards = { weapon: 5, ...Object.fromEntries(actives.map((card) => [card, 5])) };
  const game = scenario('show-stronghold', { cards, awakened: actives, quarters: 400 }, NO_OFFERS);
  const rng = createRng('horde', 'detune');
  const mix = createMixer(layOutEffects(effects).spans, () => random(rng));
  const voices = [];
  game.watch(seconds(FIGHT_SECONDS), () => {
    // Back and forth, since some actives work only on the move.
    if (game.now % seconds(1) === 0) game.press(game.now % seconds(2) ? 'right' : 'left');
    for (const cue of game.log.splice(0).flatMap((event) => cuesFor(event, game.world, content))) {
      const voice = mix(cue, game.now, game.place.camera);
      if (voice) voices.push({ ...voice, at: game.now / 1000 });
    }
  });
  return voices;
}

function mixDown(voices, ear) {
  const track = new Float32Array(samples(FIGHT_SECONDS)).map(
    (_, index) => theme[ear][index] + drive[ear][index % drive[ear].length],
  );
  for (const { sound, rate, gain, pan, at } of voices) {
    const played = generate(
      secondsOf(effects[sound]) / rate,
      (time) => effects[sound][Math.floor(time * rate * SAMPLE_RATE)] ?? 0,
    );
    addInto(track, played, at, gain * Math.sin(((1 + (ear ? pan : -pan)) * Math.PI) / 4));
  }
  return track;
}

const ids = content.actives.ids();
const builds = Array.from({ length: Math.ceil(ids.length / 4) }, (_, index) => ids.slice(4 * index, 4 * index + 4));

test.each(builds)(
  'a horde against awakened %s and the next three does not clip, and all four are heard',
  (...actives) => {
    const voices = fightWith(actives);
    const expected = actives.map((card) => `${content.actives.get(card).kind}Awakened`);
    expect([...new Set(voices.map(({ sound }) => sound))]).toEqual(
      expect.arrayContaining([...expected, 'windup', 'impDeath']),
    );
    for (const ear of [0, 1]) {
      const track = mixDown(voices, ear);
      expect(decibelsOf(peakOf(track))).toBeLessThan(0);
      expect(averageLoudness(track)).toBeLessThan(-16);
    }
  },
);
