import { expect, test } from 'vitest';
import { among, finishRing, ringForHand } from '../../../tools/testing/bell.ts';
import { boxOnFeet } from '../../rules/geometry.ts';
import { bellStageOf } from './bellStage.ts';
import { FIGURES } from './figures.ts';
import { Viewport } from './viewport.ts';

const PAGES = [
  { w: 1280, h: 720 },
  { w: 844, h: 390 },
  { w: 1024, h: 768 },
  { w: 390, h: 844 },
];

/** Where the pack is, from the hero. */
const SPREADS = {
  'in a heap': [10, 20, 30, 40].map((x) => ({ x, y: 0 })),
  'at both ends of its reach': [-200, -100, 100, 200].map((x) => ({ x, y: 0 })),
  'under a hero in the air': [-90, -30, 30, 90].map((x) => ({ x, y: 170 })),
  'on the ledges overhead': [-60, -20, 20, 60].map((x, index) => ({ x, y: index % 2 ? -190 : 0 })),
  'above and below': [-60, -20, 20, 60].map((x, index) => ({ x, y: index % 2 ? -140 : 140 })),
};

function framed(game, page) {
  const viewport = new Viewport();
  viewport.resize(page);
  viewport.follow(game.world, game.place.camera, 3000);
  return viewport;
}

test.each(Object.keys(SPREADS))('a pack %s is in view over the stage, and the fighters stand apart', (spread) => {
  const game = ringForHand(among(['kobold', 'goblin', 'orc', 'ogre']));
  for (const [index, { x, y }] of SPREADS[spread].entries())
    Object.assign(game.place.monsters[index].body, { x: game.body.x + x, y: game.body.y + y });
  for (const page of PAGES) {
    const viewport = framed(game, page);
    const { marks, floorY } = bellStageOf(game.world, viewport);
    for (const { body, size } of game.place.monsters) {
      const box = boxOnFeet(viewport.toScreen(body), { w: size.w * viewport.zoom, h: size.h * viewport.zoom });
      expect(Math.min(box.x, box.y, viewport.size.w - box.x - box.w, floorY - box.y - box.h)).toBeGreaterThan(0);
    }
    const row = [0, ...[...marks.values()].map(({ feet }) => feet.x * FIGURES.zoom), viewport.size.w];
    expect(row).toHaveLength(7);
    expect(Math.min(...row.slice(1).map((x, index) => x - row[index]))).toBeGreaterThan(90);
  }
});

test('the picture stays on the pack as it feels the turn, and is back before long, or at once for a player who moves', () => {
  for (const moves of [false, true]) {
    const game = ringForHand(among(['kobold', 'goblin']));
    const viewport = framed(game, PAGES[0]);
    const { zoom } = viewport;
    finishRing(game);
    game.run.bell.isTimeStopped = !moves;
    viewport.follow(game.world, game.place.camera, 250);
    expect(viewport.zoom).toBe(moves ? 1 : zoom);
    viewport.follow(game.world, game.place.camera, 800);
    expect(viewport.zoom).toBe(1);
  }
});
