import { minBy } from '../../src/rules/geometry.ts';
import { px } from '../../src/rules/units.ts';
import { sealRoom } from '../../src/systems/run/encounters/index.ts';
import { monsterAt, NO_OFFERS, STURDY, scenario } from './index.ts';
import { SHIPPED } from './shipped.ts';
import type { TestGame } from './testGame.ts';

/** The ready-made hero, with no card, in a sealed hall. */
export function sealedInWith(kind: string, count: number): TestGame {
  const monsters = Array.from({ length: count }, (_, index) => ({
    ...monsterAt(kind, 22 + 2 * index),
    health: undefined,
  }));
  const game = scenario(
    'hall',
    { act: 2, monsters, hero: { maxHp: STURDY.spirit }, ...STURDY },
    { ...SHIPPED, ...NO_OFFERS },
  );
  const [hall] = game.place.map.rooms;
  if (!hall) throw new Error('There is no hall');
  sealRoom(
    game.play,
    hall,
    game.place.monsters.map(({ id }) => id),
  );
  return game;
}

/** No more skill than walking at the nearest monster, and jumping at one overhead. */
export function wadeIn(game: TestGame, withinMs: number): TestGame {
  const end = game.now + withinMs;
  while (game.place.encounter && !game.run.duel && game.now < end) {
    const living = game.place.monsters.filter(({ state }) => state !== 'dead');
    const { x, y } = minBy(living, ({ body }) => Math.abs(body.x - game.body.x))?.body ?? game.body;
    const gap = x - game.body.x;
    game.send({ type: 'move', direction: Math.abs(gap) <= px(1.5) ? 0 : gap < 0 ? -1 : 1 });
    game.send({ type: 'jump', held: y < game.body.y - px(2) });
    game.wait(200);
  }
  return game;
}
