import { existsSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { DUMMIES, monsterAt, SHEATHED, scenario } from '../../../tools/testing/index.ts';
import { shipped as content, SHIPPED } from '../../../tools/testing/shipped.ts';
import { halosOf } from '../../systems/queries/index.ts';
import { cssColour } from '../paint/colours.ts';
import { Pen } from '../paint/pen.ts';
import { SpellsView } from './spells.ts';

const FRAME_MS = 50;
const fileOf = (name) => `public/assets/art/${name}.svg`;

/** Paints a game's spells as it plays. `frame` returns what one frame stamps. */
function watching(game) {
  const view = new SpellsView();
  const shown = { ...game.sim, drawnAt: ({ x, y }) => ({ x, y }), clock: { alpha: 0 }, viewport: { duelShare: 0 } };
  let heard = 0;
  return function frame() {
    game.wait(FRAME_MS);
    for (const event of game.log.slice(heard)) view.hear(event, shown);
    heard = game.log.length;
    const stamps = [];
    const pen = new Pen({ stamp: (stamp) => stamps.push(stamp) });
    for (const layer of ['behind', 'floor', 'companions', 'air']) {
      view.paint({ pen, game: shown, now: game.now, quality: 'high', comfort: {} }, game.place, layer);
    }
    return stamps;
  };
}

function holding(card, awakening) {
  const scene = { cards: { [card]: 5 }, awakened: awakening ? [awakening] : [], monsters: [monsterAt('goblin', 18)] };
  return scenario('hall', scene, { ...SHIPPED, ...DUMMIES, ...SHEATHED });
}

/** A few steps, a turn, a long stand and a jump. */
function stampsOf(card, awakening) {
  const game = holding(card, awakening);
  const frame = watching(game);
  game.press('right');
  const running = Array.from({ length: 6 }, frame);
  game.release('right');
  game.hold('left', 20);
  const standing = Array.from({ length: 60 }, frame);
  game.press('jump');
  return [...running, ...standing, ...Array.from({ length: 30 }, frame)].flat();
}

/** Strong colours from violet round to red. */
function isDangerous(colour) {
  const [r, g, b] = [1, 3, 5].map((at) => Number.parseInt(colour.slice(at, at + 2), 16));
  return r - g > 50 && r > 120 && b > g - 12;
}

const casts = content.actives.ids().flatMap((card) =>
  [null, ...Object.keys(content.actives.get(card).awakenings)].map((awakening) => {
    const stamps = stampsOf(card, awakening);
    return { card, awakening, stamps, names: new Set(stamps.map(({ name }) => name)) };
  }),
);

describe.each(casts)('$card, awakened: $awakening', ({ card, awakening, stamps, names }) => {
  test('has a drawing that no other active has, and an awakening one that its active lacks', () => {
    const others = casts.filter((other) => other.card !== card || (awakening && other.awakening !== awakening));
    expect([...names].filter((name) => others.every((other) => !other.names.has(name)))).not.toEqual([]);
  });

  test('stamps only drawings that exist, at real places', () => {
    expect([...names].filter((name) => !existsSync(fileOf(name)))).toEqual([]);
    expect(stamps.filter((stamp) => Object.values(stamp).some(Number.isNaN))).toEqual([]);
  });

  test('is neither filled nor tinted red or violet', () => {
    const fills = [...names].flatMap(
      (name) => readFileSync(fileOf(name), 'utf8').match(/(?<=(fill|stop-color)=")#\w{6}/g) ?? [],
    );
    const tints = stamps.flatMap(({ tint }) => (tint ? cssColour(tint) : []));
    expect([...new Set([...fills, ...tints])].filter(isDangerous)).toEqual([]);
  });
});

test('the colours of danger are known for what they are', () => {
  expect(['#ff3b47', '#d2323c', '#c07bff', '#ffd27a'].map(isDangerous)).toEqual([true, true, true, false]);
});

test('an aura is drawn at the radius at which it hurts, as it grows', () => {
  const game = holding('salt_circle', null);
  game.slay(game.place.monsters);
  const frame = watching(game);
  const radii = Array.from({ length: 20 }, () => {
    const { scale } = frame().find(({ name }) => name === 'fx/salt_ring');
    expect(128 * scale).toBeCloseTo(halosOf(game.sim)[0].circles[0].radius);
    return scale;
  });
  expect(radii.at(-1)).toBeGreaterThan(radii[0]);
});

test('four awakened actives in a crowd stay within 150 stamps a frame', () => {
  const frame = watching(scenario('show-crowd'));
  const counts = Array.from({ length: 60 }, () => frame().length);
  expect(Math.max(...counts)).toBeGreaterThan(40);
  expect(Math.max(...counts)).toBeLessThanOrEqual(150);
});
