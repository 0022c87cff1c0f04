import sharp from 'sharp';
import { describe, expect, test } from 'vitest';
import { pictureOf } from '../../tools/shots/sheets/studio.ts';
import { bagOf, TARGETS, wearing } from '../../tools/testing/heroes.ts';
import { everyMonster, monsterAt, SHEATHED, scenario } from '../../tools/testing/index.ts';
import { atTable, playCard } from '../../tools/testing/table.ts';
import { Game } from '../app/game.ts';
import { inflate } from '../rules/geometry.ts';
import { HeroView } from './actors/hero.ts';
import { MonstersView } from './actors/monsters.ts';
import { ActorTimeline } from './actors/timeline.ts';
import { paintDangerPips } from './attacks/telegraphs.ts';
import { Minimap } from './hud/minimap.ts';
import { VitalsView } from './hud/vitals.ts';
import { Pen } from './paint/pen.ts';
import { paintShots } from './things/shots.ts';

/** Every actor is one part, named after its drawing, so that no bake is needed. */
const rigOf = (frame) => ({
  height: 40,
  parts: [{ name: 'body', frame, silhouette: null, parent: null, pivot: { x: 0, y: 0 } }],
});
const ART = { rigs: new Proxy({}, { get: (_, name) => rigOf(name) }) };

/** What `paint` draws of a test's game as it now stands. */
function drawn(played, paint) {
  const game = new Game(played.sim);
  const timeline = new ActorTimeline();
  for (const event of played.log) timeline.hear(event, game);
  const stamps = [];
  const pen = new Pen({ stamp: (stamp) => stamps.push(stamp), write: () => {}, measure: () => 1 });
  paint(pictureOf(game, ART, pen, inflate({ ...played.body, w: 0, h: 0 }, 1000), played.now), played.place, timeline);
  return stamps;
}

const named = (stamps, prefix) => stamps.map(({ name }) => name).filter((name) => name.startsWith(prefix));
const attacked = (columns) =>
  scenario('hall', { monsters: [monsterAt('goblin', 16)], quarters: 20 }, { ...SHEATHED, ...everyMonster(columns) });

describe('hearts', () => {
  test('the HUD draws a heart for every four quarters, as full as it is', () => {
    const game = scenario('hall', { quarters: 12 });
    game.run.quarters = 7;
    const stamps = drawn(game, (picture) => new VitalsView().paint(picture, game.run));
    expect(named(stamps, 'icons/heart_')).toEqual(['icons/heart_4', 'icons/heart_3', 'icons/heart_0']);
  });

  /** In shares of the picture. */
  const QUARTERS = {
    'top left': [0.36, 0.38],
    'top right': [0.64, 0.38],
    'bottom left': [0.43, 0.58],
    'bottom right': [0.57, 0.58],
  };

  test.each([
    [4, ['top left', 'top right', 'bottom left', 'bottom right']],
    [3, ['top left', 'top right', 'bottom left']],
    [2, ['top left', 'bottom left']],
    [1, ['top left']],
    [0, []],
  ])('a heart of %i quarters is red at %j', async (quarters, red) => {
    const picture = sharp(`public/assets/art/icons/heart_${quarters}.svg`).ensureAlpha().raw();
    const { data, info } = await picture.toBuffer({ resolveWithObject: true });
    const isRed = ([x, y]) => {
      const at = 4 * (Math.round(y * info.height) * info.width + Math.round(x * info.width));
      return data[at] > data[at + 1] + 100;
    };
    expect(Object.keys(QUARTERS).filter((quarter) => isRed(QUARTERS[quarter]))).toEqual(red);
  });
});

test.each([1, 2, 3, 4])('a blow of %i quarters shows as many pips while it winds up', (quarters) => {
  const game = attacked({ quarters });
  game.next('windupStarted');
  game.wait(300);
  expect(named(drawn(game, paintDangerPips), 'fx/danger_pip')).toHaveLength(quarters);
});

test("the minimap's dot marks the hero's room only where it would hide no icon", () => {
  const game = scenario('show-minimap');
  const dotsIn = (kind) => {
    const { id } = game.place.map.rooms.find((room) => room.kind === kind);
    game.place.roomId = id;
    game.place.roomStates[id].sight = 'entered';
    const stamps = drawn(game, (picture, place) => new Minimap().paint({ ...picture, art: { frames: {} } }, place));
    return named(stamps, 'fx/dot').length;
  };
  expect(['horde', 'treasure'].map(dotsIn)).toEqual([1, 0]);
});

test('a wounded hero blinks until the invulnerability ends', () => {
  const game = attacked({ attackBonus: 99, attackCooldown: 60_000 });
  const tint = () =>
    drawn(game, (picture, place, timeline) => new HeroView(timeline).paint(picture, place)).find(
      ({ name }) => name === 'heroes/base',
    ).tint;
  const plain = tint();
  game.next('heroHurt');
  const tints = game.watch(600, tint);
  expect(tints.filter((each, index) => index > 0 && each !== tints[index - 1]).length).toBeGreaterThanOrEqual(4);
  expect(new Set(game.watch(300, tint))).toEqual(new Set([plain]));
});

test.each(['iron_arrow', 'steel_arrow'])('an %s in flight is drawn as what it is', (arrow) => {
  const hero = { equipment: wearing({ mainHand: 'bow' }), bag: bagOf({ [arrow]: 1 }) };
  const game = scenario('hall', { hero, monsters: [monsterAt('goblin', 22)] }, TARGETS);
  game.next('arrowShot');
  expect(named(drawn(game, paintShots), `fx/${arrow}`)).toHaveLength(1);
});

test('an enemy banished in a duel is seen to die, and is then hidden', () => {
  const game = atTable();
  const seen = () =>
    drawn(game, (picture, place, timeline) => new MonstersView(timeline).paint(picture, place, 'duelists')).map(
      ({ name }) => name,
    );
  game.duel.enemies[0].hp = 1;
  playCard(game, 'strike');
  game.wait(200);
  expect(seen()).toEqual(expect.arrayContaining(['kobold', 'goblin']));
  game.wait(2000);
  expect(['kobold', 'goblin'].filter((kind) => seen().includes(kind))).toEqual(['goblin']);
});
