import { expect, test } from 'vitest';
import { readManifest } from '../../../tools/bake/art/baked.ts';
import { shipped } from '../../../tools/testing/shipped.ts';
import { Game } from '../../app/game.ts';
import { createLanguage } from '../../platform/language.ts';
import { createSim } from '../../systems/index.ts';
import { HudScene } from '../hudScene.ts';
import { Pen } from '../paint/pen.ts';
import { PlayScene } from '../playScene.ts';
import { artNeedsOf } from './needs.ts';

const art = readManifest();
const language = createLanguage(shipped, 'en');
const controls = { device: 'keyboard', prompt: () => 'F' };
const packOf = new Map(
  Object.entries(art.packs).flatMap(([pack, sheets]) =>
    sheets.flatMap(({ cuts }) => Object.keys(cuts).map((name) => [name, pack])),
  ),
);
const SEEDS = ['a', 'b', 'c', 'd', 'e', 'f'];

/** The drawings of a run's first second that come within a wide screen of the hero. */
function firstDrawings(game) {
  const names = new Set();
  const context = { game, art, language, controls, comfort: {}, quality: 'high' };
  const scenes = [new PlayScene(context), new HudScene(context)];
  for (let ms = 0; ms <= 1000; ms += 200) {
    game.frame(ms);
    for (const scene of scenes) {
      const { x, y, w, h } = scene.view();
      const stamp = (at) =>
        at.x > x - 200 && at.x < x + w + 200 && at.y > y && at.y < y + h + 200 && names.add(at.name);
      scene.paintWith(new Pen({ stamp, write() {}, drain() {}, measure: (text) => text.length }));
    }
  }
  return [...names];
}

test.each(shipped.acts.all()[0].regions)('a run in %s begins with only the art that it waited for', (region) => {
  const late = SEEDS.flatMap((seed) => {
    const game = new Game(createSim(shipped));
    game.send({ type: 'startRun', seed, night: 1, route: [region], vows: [] });
    const { shown, carried } = artNeedsOf(game, art, 960);
    expect(shown).not.toContain('common-extras');
    return firstDrawings(game).filter((name) => packOf.has(name) && ![...shown, ...carried].includes(packOf.get(name)));
  });
  expect([...new Set(late)]).toEqual([]);
});
