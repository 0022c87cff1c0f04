import { describe, expect, test } from 'vitest';
import { DUMMIES, NO_OFFERS, STURDY, scenario, seconds, tuned } from '../../../../tools/testing/index.ts';
import { SITES } from '../../../../tools/testing/shipped.ts';
import { actNumbered } from '../../../content/index.ts';
import { generateMap } from '../../index.ts';
import { leftUntilBoss } from '../../queries/index.ts';

const off = (...features) => ({
  'features.json': Object.fromEntries(features.map((feature) => [feature, { enabled: false }])),
});
const without = (...features) => ({
  ...off('roomEncounters', 'roomWarp', ...features),
  ...NO_OFFERS,
  ...DUMMIES,
  'rules/reinforcement.json': { everyMs: 20 },
});
const alive = (game) => game.place.monsters.filter(({ state }) => state !== 'dead');

function roaming(overrides, features = [], base = {}) {
  const rooms = ['practice-exit', 'practice-horde', 'practice-boss'];
  return scenario(
    'horde-fight',
    { rooms, cards: {}, credits: 0, ...STURDY, ...overrides },
    { ...base, ...without(...features) },
  );
}

describe('the manifest', () => {
  test.each([
    ['roomEncounters', 'mapGeneration'],
    ['roomEncounters', 'spawning'],
    ['roomEncounters', 'credits'],
    ['roomWarp', 'roomEncounters'],
    ['roomWarp', 'minimap'],
  ])('refuses %s without %s', (feature, need) => {
    expect(() => tuned(off(need))).toThrow(
      `features.json: ${feature}.enabled: it needs ${need}, which is switched off`,
    );
  });

  test('refuses a config path that leads nowhere', () => {
    expect(() => tuned({ 'features.json': { roomWarp: { config: 'rules/wrap.json' } } })).toThrow(
      'features.json: roomWarp.config: there is no file "rules/wrap.json"',
    );
  });

  test('reads a feature’s numbers from the file that it names', () => {
    const other = {
      'features.json': { roomWarp: { config: 'rules/shy.json' } },
      'rules/shy.json': { forbidden: ['shop'] },
    };
    expect(tuned(other).rules.warp.forbidden).toEqual(['shop']);
  });
});

describe.each(SITES)('$name with room encounters off', ({ site, base }) => {
  const { reinforcementsAlive, spawnBudget } = actNumbered(tuned(base), site.act);

  test('has no bars or boxes: reinforcements keep a number alive, from the same budget, and drop credits', () => {
    const game = roaming(site, [], base);
    const counts = game.watch(seconds(1), () => alive(game).length);
    expect([Math.max(...counts), counts.at(-1)]).toEqual([reinforcementsAlive, reinforcementsAlive]);
    game.slay(alive(game).slice(0, 3));
    expect(game.place.pickups.filter(({ kind }) => kind === 'credit')).toHaveLength(3);
    game.wait(seconds(1));
    expect(alive(game)).toHaveLength(reinforcementsAlive);
    expect(game.place.spawnBudget).toBe(spawnBudget - reinforcementsAlive - game.events('monsterDied').length);
    expect(new Set(game.events('monsterSpawned').map(({ source }) => source))).toEqual(new Set(['reinforcement']));
    expect([game.events('roomSealed'), game.place.boxes]).toEqual([[], []]);
  });

  test("is a whole game: half the budget opens the boss's door, and all of it the exit", () => {
    const game = roaming(site, [], base);
    expect(leftUntilBoss(game.sim)).toBe(spawnBudget / 2);
    const slainBy = (isOpen) => {
      while (!isOpen()) {
        game.until(() => alive(game).length > 0, seconds(2));
        game.slay(alive(game));
        game.wait(10);
      }
      return game.place.slain;
    };
    expect(slainBy(() => game.place.barriers.length === 0)).toBe(spawnBudget / 2);
    expect(slainBy(() => game.place.exitOpened)).toBe(spawnBudget);
    game.wait(100);
    expect([alive(game), game.place.spawnBudget]).toEqual([[], 0]);
  });
});

test('with room encounters on there is no reinforcement', () => {
  const game = scenario('horde-fight', { cards: {} }, { ...NO_OFFERS, ...DUMMIES });
  game.next('roomSealed');
  game.slay();
  game.wait(seconds(5));
  expect(alive(game)).toEqual([]);
});

test('with spawning off too, nothing rises and every door is open', () => {
  const game = roaming({}, ['spawning']);
  game.wait(seconds(5));
  expect(game.place).toMatchObject({ monsters: [], barriers: [], exitOpened: 'complete' });
});

test('with credits off, reinforcements drop none', () => {
  const game = roaming({}, ['credits']);
  game.wait(seconds(3));
  game.slay(alive(game));
  expect(game.place.pickups.map(({ kind }) => kind)).toSatisfy(
    (kinds) => kinds.length > 0 && !kinds.includes('credit'),
  );
});

test('with map generation off, every seed has the same map', () => {
  const fixed = tuned(without('mapGeneration'));
  expect(generateMap(fixed, 'one', actNumbered(fixed, 2))).toEqual(generateMap(fixed, 'two', actNumbered(fixed, 2)));
});

test('with only warp off, rooms still seal and the map still fills in', () => {
  const game = scenario('horde-fight', {}, off('roomWarp'));
  game.next('roomSealed');
  expect(game.place.roomStates.map(({ sight }) => sight)).toEqual(['known', 'entered', 'known']);
  expect(game.send({ type: 'warp', room: 0 })).toBe('warpOff');
});
