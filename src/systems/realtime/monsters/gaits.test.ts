import { expect, test } from 'vitest';
import { content, monsterAt, SHEATHED, scenario, seconds } from '../../../../tools/testing/index.ts';
import { TICK_MS, ticks } from '../../../rules/units.ts';

const WALKERS = content.monsters.all().flatMap(({ id, gait }) => (gait === 'fly' ? [] : id));

test.each(WALKERS)('a %s gets under a lintel two tiles high', (monster) => {
  const game = scenario(
    'hall',
    {
      rooms: ['crypt-moon-gate'],
      fights: 99,
      cards: {},
      at: { column: 9, row: 14 },
      monsters: [{ monster, at: { column: 14, row: 14 } }],
    },
    { ...SHEATHED, 'behaviors.json': Object.fromEntries(content.behaviors.ids().map((id) => [id, { do: 'chase' }])) },
  );
  const [{ body }] = game.place.monsters;
  expect(game.until(() => Math.abs(body.x - game.body.x) < 32)).toBeLessThan(seconds(4));
});

test.each(WALKERS)('a %s does not flicker round a hero who darts to and fro', (kind) => {
  const game = scenario('hall', { monsters: [monsterAt(kind, 21)], quarters: 99 }, SHEATHED);
  const [monster] = game.place.monsters;
  // It has to move before it may attack, or one that bursts or reaches far would never show a step.
  monster.cooldownTicks = ticks(seconds(3));
  const states = Array.from({ length: 20 }, (_, dart) => {
    game.press(dart % 2 === 0 ? 'right' : 'left');
    return game.watch(500, () => monster.state[0]).join('');
  }).join('');
  const stops = [...states.matchAll(/(?<=r)i+(?=r)/g)].map(([stop]) => stop.length * TICK_MS);
  expect(states).toContain('r');
  expect(stops.filter((ms) => ms < content.rules.monsters.pauseMs)).toEqual([]);
});

test('a monster killed in the air comes down', () => {
  const game = scenario('hall', { monsters: [monsterAt('orange_mushroom', 18)] }, SHEATHED);
  const [monster] = game.place.monsters;
  const floor = monster.body.y;
  game.until(() => monster.body.y < floor - 40);
  game.slay([monster]);
  game.wait(seconds(1));
  expect(monster.body).toMatchObject({ y: floor, grounded: true });
});

test('no monster of a sealed room wanders, however far off the hero is', () => {
  const nearSighted = Object.fromEntries(content.monsters.ids().map((id) => [id, { chaseRange: 1 }]));
  const game = scenario('horde-fight', { cards: {} }, { ...SHEATHED, 'monsters.json': nearSighted });
  const states = game.watch(seconds(4), () => game.place.monsters.map(({ state }) => state)).flat();
  expect(states).toContain('run');
  expect(states).not.toContain('walk');
});
