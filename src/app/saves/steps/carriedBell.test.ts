import { expect, test } from 'vitest';
import { readFixture } from '../../../../tools/fixtures/stored.ts';
import { finishRing } from '../../../../tools/testing/bell.ts';
import { content } from '../../../../tools/testing/index.ts';
import { TestGame } from '../../../../tools/testing/testGame.ts';
import { createSim } from '../../../systems/index.ts';
import { checkWorld } from '../checkWorld.ts';
import { migrate } from '../migrations.ts';

function opened(name, change = (_old) => {}) {
  const old = JSON.parse(readFixture('format-1', 'saves', `${name}.json.gz`).world);
  change(old);
  return { old, game: new TestGame(createSim(content, checkWorld(content, migrate(old, 1)))) };
}

const hurtFirst = ({ run }) => Object.assign(run.duel.enemies[0], { hp: 1 });

test('the old bell’s duel goes on as one turn, with its hand, and then the fight does', () => {
  const { old, game } = opened('bell-duel');
  expect(game.duel).toMatchObject({ hand: old.run.duel.hand, energy: old.run.duel.energy });
  expect(game.duel.enemies).toMatchObject(old.run.duel.enemies.map(({ id, hp }) => ({ id, hp, standsFor: [id] })));
  finishRing(game);
  game.hold('jump', 10);
  expect(game.place.monsters.filter(({ room, duelist }) => room === game.place.roomId && duelist)).toEqual([]);
  game.slay();
  game.next('roomSecured');
});

test('wounds dealt in it stay dealt', () => {
  const { old, game } = opened('bell-duel', hurtFirst);
  const [{ id, maxHp }] = old.run.duel.enemies;
  finishRing(game);
  const { health, maxHealth } = game.place.monsters.find((monster) => monster.id === id);
  expect(health).toBe(Math.ceil(maxHealth / maxHp));
});

test.each(['opening', 'enemies'])('it goes on from its %s phase', (phase) => {
  const { game } = opened('bell-duel', ({ run: { duel } }) => {
    Object.assign(duel, { phase, toAct: phase === 'enemies' ? duel.enemies.map(({ id }) => id) : [] });
    if (phase === 'opening') for (const enemy of duel.enemies) enemy.mark = null;
  });
  game.send({ type: 'hurry' });
  if (game.run.duel) finishRing(game);
  expect(game.events('bellAnswered')).toHaveLength(1);
});

test('the bells that stood in rooms go, and the hero carries an empty one', () => {
  const { old, game } = opened('act-1-horde');
  expect(game.place.fixtures).toEqual(old.place.fixtures.filter(({ kind }) => kind !== 'bell'));
  expect(game.place.fixtures.length).toBeLessThan(old.place.fixtures.length);
  expect(game.run.bell).toMatchObject({ charge: 0, lessonTicks: null });
});

test('only a profile that has never played has its first run to come', () => {
  expect(['title-new', 'result-died', 'act-1-horde'].map((name) => opened(name).game.world.home.hasDescended)).toEqual([
    false,
    true,
    true,
  ]);
});
