import { expect, test } from 'vitest';
import { fly } from '../../tools/testing/fly.ts';
import { content, monsterAt, newGame, SHEATHED, STURDY, scenario, seconds, seeds } from '../../tools/testing/index.ts';
import { SHIPPED, shipped } from '../../tools/testing/shipped.ts';
import { distanceToRect } from '../rules/geometry.ts';
import { px } from '../rules/units.ts';
import { hashWorld, restore, snapshot, step } from '../systems/index.ts';
import { terrainOf } from '../systems/place/terrain/index.ts';
import { stageOf } from '../systems/sim.ts';
import { BOT_NAMES, createPilot } from './index.ts';

function started(seed) {
  const game = newGame();
  game.send({ type: 'startRun', seed });
  return game;
}

function isFiniteThroughout(value) {
  if (typeof value === 'number') return Number.isFinite(value);
  return typeof value !== 'object' || value === null || Object.values(value).every(isFiniteThroughout);
}

/** Returns a check to make after each tick. */
function invariants(game) {
  return () => {
    if (!game.world.run) return;
    const terrain = terrainOf(stageOf(game.sim));
    const { avatar, monsters } = game.place;
    const walkers = monsters.filter(({ kind }) => game.sim.content.monsters.get(kind).gait !== 'fly');
    const walled = [avatar, ...walkers].find(({ body }) =>
      terrain.blocks(body.x, body.y, content.rules.movement.bodyPx),
    );
    if (walled) expect.fail(`In a wall at tick ${game.world.tick}: ${JSON.stringify(walled)}`);
    if (game.world.tick % 50 !== 0) return;
    expect(isFiniteThroughout(game.world)).toBe(true);
    expect(game.run.quarters).toBeGreaterThanOrEqual(0);
    expect(game.run.quarters).toBeLessThanOrEqual(game.run.maxQuarters);
  };
}

test.each(BOT_NAMES)('%s sends nothing at the title', (bot) => {
  expect(createPilot(content, bot, 'pilot')(newGame().world)).toEqual([]);
});

test.each(shipped.scenarios.ids())('every bot can be started in %s, and only random is refused', (name) => {
  for (const bot of BOT_NAMES) {
    const game = scenario(name, {}, SHIPPED);
    fly(game, bot, seconds(bot === 'random' ? 40 : 8), invariants(game));
    if (bot !== 'random') expect(game.events('commandRefused')).toEqual([]);
  }
});

test.each(['horde-door', 'horde-fight', 'duel', 'exit'])('skilled plays %s through to the gate', (name) => {
  expect(fly(scenario(name), 'skilled', seconds(120)).events('runEnded')).toMatchObject([{ outcome: 'extracted' }]);
});

test('in the Wilds skilled goes east and fights', () => {
  const game = scenario('wilds');
  const { x } = game.body;
  fly(game, 'skilled', seconds(40));
  expect(game.body.x).toBeGreaterThan(x + px(30));
  expect(game.run.kills).toBeGreaterThan(0);
});

test('a bot that dies with a phoenix talisman uses it', () => {
  const game = scenario('phoenix');
  game.until(() => game.screen === 'revive');
  fly(game, 'skilled', seconds(1));
  expect([game.screen, game.hero.bag]).toEqual(['play', []]);
});

test('one pilot plays a second run, on another map', () => {
  const game = scenario('horde-door');
  const pilot = createPilot(content, 'skilled', 'pilot');
  const play = (isDone) => game.until(() => game.log.push(...step(game.sim, pilot(game.world))) && isDone());
  play(() => game.place.encounter);
  game.send({ type: 'giveUp' });
  game.send({ type: 'startRun', seed: 'again' });
  play(() => game.place.encounter);
  expect(game.events('roomSealed')).toHaveLength(2);
});

test.each(seeds(5))('random commands break nothing in a run of %s', (seed) => {
  const game = fly(started(seed), 'skilled', seconds(10));
  fly(game, 'random', seconds(120), invariants(game));
  expect(game.events('commandRefused')).not.toEqual([]);
});

/** What a rockfall leaves burning is meant to catch even skilled during the attacks that follow. */
function douseAfterRockfall({ place }) {
  const [{ kind, attack }] = place.monsters;
  if (kind === 'ogre_warlord' && attack?.id !== 'rockfall')
    place.hazards = place.hazards.filter(({ motion }) => motion.kind !== 'spore');
}

test.each(shipped.monsters.ids())('skilled dodges every attack of a %s, and careless does not', (kind) => {
  const [skilled, careless] = ['skilled', 'careless'].map((bot) => {
    const game = scenario('hall', { monsters: [monsterAt(kind, 20)], ...STURDY }, { ...SHIPPED, ...SHEATHED });
    return fly(game, bot, seconds(20), () => douseAfterRockfall(game));
  });
  expect(skilled.events('monsterStruck')).not.toEqual([]);
  expect(skilled.events('attackRolled')).toEqual([]);
  expect(careless.events('attackRolled')).not.toEqual([]);
});

const treasureRooms = shipped.rooms.ids().filter((id) => shipped.rooms.get(id).kind === 'treasure');

function beforeTreasure(room, overrides = {}) {
  return scenario('hall', { rooms: ['practice-hall', room, 'practice-exit'], ...overrides }, SHIPPED);
}

test.each(treasureRooms)('skilled fetches the chest of %s unhurt', (room) => {
  const game = fly(beforeTreasure(room), 'skilled', seconds(90));
  expect(game.events('boxOpened')).toHaveLength(1);
  expect(game.events('heroHurt')).toEqual([]);
});

const NIMBLE = [{ crane_feather: 1 }, { straw_sandals: 3 }, { straw_sandals: 3, crane_feather: 3 }];

test.each(treasureRooms)('so it does in %s with more speed or air jumps', (room) => {
  for (const cards of NIMBLE) {
    const game = fly(beforeTreasure(room, { cards }), 'skilled', seconds(90));
    expect([game.events('boxOpened').length, game.events('heroHurt')], JSON.stringify(cards)).toEqual([1, []]);
  }
});

test('a bot with half a heart leaves a chest alone and goes home', () => {
  const game = fly(beforeTreasure('stronghold-gauntlet', { quarters: 2 }), 'skilled', seconds(60));
  expect(game.events('boxOpened')).toEqual([]);
  expect(game.events('runEnded')).toMatchObject([{ outcome: 'extracted' }]);
});

test('careless walks into the logs', () => {
  const game = fly(beforeTreasure('stronghold-clockwork'), 'careless', seconds(60));
  expect(game.events('heroHurt')).not.toEqual([]);
});

test('a bot that is hurt rests at the campfire', () => {
  const game = scenario('hall', { rooms: ['practice-hall', 'crypt-candle-cell', 'practice-exit'], quarters: 1 });
  expect(fly(game, 'skilled', seconds(30)).events('optionChosen')).toMatchObject([{ option: 'sleep' }]);
});

test('a run that is saved and restored every few seconds ends as if it had never stopped', () => {
  const game = started('saved');
  let copy = restore(content, snapshot(game.sim));
  const screens = new Set();
  fly(game, 'novice', seconds(600), (commands) => {
    step(copy, commands);
    if (game.world.tick % 311 !== 0 && screens.has(game.screen)) return;
    screens.add(game.screen);
    copy = restore(content, snapshot(copy));
  });
  expect([...screens]).toEqual(expect.arrayContaining(['play', 'offer', 'duel', 'reward', 'result']));
  expect(hashWorld(copy.world)).toBe(game.hash);
});

test('a bot that takes over in a shaft far from the first room finds its way out', () => {
  const game = started('shaft 5');
  const pilot = createPilot(content, 'skilled', 'shaft 5');
  const isInFarShaft = () =>
    game.place.roomId === null &&
    game.body.grounded &&
    game.place.map.rooms.some(
      ({ id, doors }) =>
        id > 1 &&
        doors.some(
          ({ side, rect }) =>
            side === 'bottom' && distanceToRect(game.body, rect) < px(6) && game.body.y > rect.y + px(4),
        ),
    );
  while (!isInFarShaft()) {
    for (const command of pilot(game.world)) game.send(command);
    game.wait(10);
    expect(game.run.ending).toBeNull();
  }
  game.log.length = 0;
  expect(fly(game, 'skilled', seconds(20)).events('roomEntered')).not.toEqual([]);
});

test.each([2, 6, 10, 14, 18, 22, 26, 28])(
  'a rockfall that begins with the hero in column %i can be escaped',
  (column) => {
    const game = scenario('show-ogre-warlord', STURDY, SHEATHED);
    game.until(() => game.events('windupStarted').at(-1)?.attack === 'rockfall');
    game.standAt({ x: game.place.map.rooms[0].bounds.x + px(column), y: game.body.y });
    game.place.hazards.length = 0;
    game.log.length = 0;
    const { windupMs, count, everyMs, flightMs } = content.attacks.get('rockfall');
    fly(game, 'skilled', windupMs + count * everyMs + flightMs);
    expect(game.events('sporeLanded')).toHaveLength(count);
    expect(game.events('attackRolled')).toEqual([]);
  },
);
