import { expect, test } from 'vitest';
import { FileRefusal } from '../../src/app/files/gameFile.ts';
import { Game } from '../../src/app/game.ts';
import { checkWorld } from '../../src/app/saves/checkWorld.ts';
import { FORMAT_VERSION } from '../../src/app/saves/migrations.ts';
import { openWorld } from '../../src/app/saves/openWorld.ts';
import { stateOf } from '../../src/app/state.ts';
import { createPilot } from '../../src/bots/index.ts';
import { screenOf } from '../../src/entities/index.ts';
import { createLanguage } from '../../src/platform/language.ts';
import { DuelScene } from '../../src/scenes/duelScene.ts';
import { HudScene } from '../../src/scenes/hudScene.ts';
import { Pen } from '../../src/scenes/paint/pen.ts';
import { PlayScene } from '../../src/scenes/playScene.ts';
import { createSim } from '../../src/systems/index.ts';
import { readManifest } from '../bake/art/baked.ts';
import { content } from '../testing/index.ts';
import { failuresOf, unlessRefused } from './cases.ts';
import { mutatorOf } from './mutateData.ts';
import { sampleWorlds } from './worlds.ts';

const FRAMES = 10;
const FRAME_MS = 200;

const art = readManifest();
const language = createLanguage(content, 'en');
const controls = { device: 'keyboard', prompt: () => 'F' };
const samples = sampleWorlds();
const pen = new Pen({
  stamp({ name }) {
    if (!art.frames[name] && !art.layers[name]) throw new Error(`There is no drawing "${name}"`);
  },
  write() {},
  drain() {},
  measure: (text) => text.length,
});

function playAndPaint(world) {
  const game = new Game(createSim(content, world));
  const context = { game, art, language, controls, comfort: {}, quality: 'high' };
  const scenes = [PlayScene, DuelScene, HudScene].map((Scene) => new Scene(context));
  game.pilot = createPilot(content, 'random', 'fuzz');
  for (let frame = 0; frame < FRAMES; frame++) {
    game.frame(frame * FRAME_MS);
    for (const scene of scenes) scene.paintWith(pen);
  }
  stateOf(game);
}

test('the samples are sound, and show every screen', () => {
  for (const world of samples) checkWorld(content, world);
  const screens = ['title', 'play', 'offer', 'duel', 'reward', 'visit', 'awakening', 'dying', 'revive', 'result'];
  expect(samples.map(screenOf)).toEqual(expect.arrayContaining(screens));
});

test('a spoilt world is refused, or else what is opened of it can be played and painted', async () => {
  const mutate = mutatorOf(samples);
  const verdicts = new Set();
  const failures = await failuresOf('world', 25, async (rng) => {
    const { data, changes } = mutate(rng);
    const world = await unlessRefused(FileRefusal, () => openWorld(content, data, FORMAT_VERSION).world);
    verdicts.add(world !== null && !world.home.setAside);
    try {
      if (world) playAndPaint(world);
    } catch (cause) {
      cause.stack = `${changes.join(', ')}: ${cause.stack}`;
      throw cause;
    }
  });
  expect(failures).toEqual([]);
  expect(verdicts).toEqual(new Set([true, false]));
});
