import { describe, expect, test } from 'vitest';
import { expectSameFuture, scenario, seconds, seeds, tuned } from '../../../../tools/testing/index.ts';
import { shipped } from '../../../../tools/testing/shipped.ts';
import { Errands } from '../../../bots/errands.ts';
import { observe } from '../../../bots/observe.ts';
import { PROFILES } from '../../../bots/profiles.ts';
import { openActs } from '../../../content/index.ts';
import { centreOf } from '../../../rules/geometry.ts';
import { dealPrizes, generateMap } from '../../place/dungeon/index.ts';
import { justInside, threshold } from '../../place/dungeon/reachability.ts';
import { actProgress, warpRefusal } from '../../queries/index.ts';

const PRIZES = { embers: { offers: 1 }, gold: { effects: [{ kind: 'gold', amount: 45 }] } };
const FORKED = {
  'prizes.json': PRIZES,
  'acts.json': { old_crypt: { forks: 3, loops: { min: 0, max: 0 }, prizes: { pairs: [['relic', 'gold']] } } },
};

const neighbours = ({ doors }) => doors.map(({ to }) => to);

/** In the room before the first fork, with all before it secured. */
function atFork() {
  const game = scenario('explored', { explored: false, atFork: true }, FORKED);
  const { rooms } = game.place.map;
  const room = rooms.find(({ twin }) => twin !== null);
  const hub = rooms[room.doors[0].to];
  return { game, hub, room, twin: rooms[room.twin] };
}

function fightIn(game, room) {
  const { x, y } = justInside(room.doors[0]);
  game.standAt({ x: x + Math.sign(centreOf(room.bounds).x - x) * 32, y });
  game.until(() => game.place.encounter, seconds(2));
}

describe.each(openActs(shipped).map((act) => [act.number, act]))('act %i as it ships', (number, act) => {
  const maps = seeds(25).map((seed) => [seed, generateMap(shipped, seed, act)]);

  test('its forks leave 5, 6 or 7 fights, and both rooms of each join the same two rooms', () => {
    for (const [, { rooms }] of maps) {
      const hordes = rooms.filter(({ kind }) => kind === 'horde');
      const twins = hordes.filter(({ twin }) => twin !== null);
      expect([hordes.length, hordes.length - twins.length / 2]).toEqual([act.rooms.horde, 4 + number]);
      for (const room of twins) {
        expect(rooms[room.twin].twin).toBe(room.id);
        expect(neighbours(room).filter((id) => neighbours(rooms[room.twin]).includes(id))).toHaveLength(2);
      }
    }
  });

  test("every horde room has a prize, and never its twin's", () => {
    for (const [seed, map] of maps) {
      const hordes = map.rooms.filter(({ kind }) => kind === 'horde');
      const prizes = dealPrizes(shipped, seed, act, map);
      expect(prizes).not.toContain(undefined);
      for (const [index, { twin }] of hordes.entries()) {
        expect(prizes[hordes.findIndex(({ id }) => id === twin)]).not.toBe(prizes[index]);
      }
      if (number === 1) expect(prizes[0]).toBe('heart');
    }
  });
});

test('securing one room of a fork secures its twin, spends its pack and gives only the one prize', () => {
  const { game, room, twin } = atFork();
  const { prize } = game.place.roomStates[room.id];
  const { secured } = actProgress(game.sim);
  fightIn(game, room);
  expect(game.events('roomSealed')).toMatchObject([{ template: room.template, prize, rule: null }]);
  const budget = game.place.spawnBudget;
  game.slay();
  const { pack } = game.next('roomForgone');
  expectSameFuture(game, (each) => each.wait(seconds(1)));
  expect(pack).toSatisfy((size) => size >= 12 && size <= 18);
  expect([game.place.spawnBudget, game.place.fights]).toEqual([budget - pack, 1]);
  expect([actProgress(game.sim).secured, warpRefusal(game.sim, twin.id)]).toEqual([secured + 2, null]);
  expect(game.place.boxes.filter((box) => box.room === twin.id)).toEqual([]);
  expect(game.events('prizeWon')).toMatchObject([{ room: room.id, prize }]);
});

test('a bot that plans makes for the better prize, whichever door that is', () => {
  for (const better of ['room', 'twin']) {
    const fork = atFork();
    const { game, hub } = fork;
    for (const state of game.place.roomStates) if (state.status === 'waiting') state.prize = 'gold';
    game.place.roomStates[fork[better].id].prize = 'relic';
    const view = observe(game.sim);
    const rooms = view.rooms.filter(({ id }) => [hub, fork.room, fork.twin].some((each) => each.id === id));
    const here = rooms.find(({ id }) => id === hub.id);
    expect(new Errands(game.sim.content, PROFILES.skilled, 3).next({ ...view, rooms }, here).door.to).toBe(
      fork[better].id,
    );
  }
});

describe('a prize', () => {
  function won(prize, overrides) {
    const game = scenario('horde-fight', { prizes: [prize], ...overrides }, { 'prizes.json': PRIZES });
    game.wait(100);
    game.place.encounter.monsters = [];
    game.place.monsters = [];
    game.next('prizeWon');
    return game;
  }

  test('of a heart comes full', () => {
    const { quarters, maxQuarters } = scenario('horde-fight').run;
    expect(won('heart').run).toMatchObject({ quarters: quarters + 4, maxQuarters: maxQuarters + 4 });
  });

  test('of embers is one more offer, and keeps what the lantern held', () => {
    const game = won('embers', { embers: 5 });
    expect(game.run.lantern).toMatchObject({ filled: 1, embers: 5 });
    expect(game.next('offerOpened').choices).toEqual(game.run.offer);
  });

  test('of a technique is a choice', () => {
    const game = won('technique');
    const [card] = game.run.reward.cards;
    game.send({ type: 'chooseReward', index: 0 });
    expect([game.run.build.deck.at(-1).id, game.screen]).toEqual([card, 'play']);
  });

  test('that there is no room for is replaced, and says so', () => {
    const potions = Array(3).fill(tuned({}).potions.ids()[0]);
    const game = won('potion', { potions });
    expect([game.events('prizeWon')[0].isReplaced, game.run.gold > 0]).toEqual([true, true]);
  });
});

test("a duel's potion that the belt has no room for is told of", () => {
  const potions = Array(3).fill(tuned({}).potions.ids()[0]);
  const game = scenario('duel', { potions }, { 'rules/duel.json': { potionChance: 1 } });
  game.win();
  expect(game.run.reward).toMatchObject({ potion: null, isPotionLost: true });
});

test('a draught carries the hero through each long passage, either way, in a fraction of the walk', () => {
  const game = scenario('explored');
  for (const state of game.place.roomStates) state.status = 'secured';
  game.place.barriers = [];
  const { rooms } = game.place.map;
  const OUT = { left: [-20, 0], right: [20, 0], top: [0, -2], bottom: [0, 60] };
  const sides = new Set();
  for (const { id, doors } of rooms) {
    for (const door of doors) {
      const { x, y } = threshold(door);
      game.standAt(justInside(door));
      expect(game.place.roomId).toBe(id);
      game.standAt({ x: x + OUT[door.side][0], y: y + OUT[door.side][1] });
      if (!game.place.carriedTo) continue;
      game.until(() => !game.place.carriedTo, seconds(1.5));
      expect(game.place.roomId).toBe(door.to);
      sides.add(door.side);
    }
  }
  expect(sides.size).toBe(4);
});

test('a prize that the content lacks is refused by name', () => {
  expect(() => tuned({ 'acts.json': { old_crypt: { prizes: { first: 'moon' } } } })).toThrow(
    /old_crypt\.prizes.*moon/s,
  );
});

test("one press opens all of a room's boxes", () => {
  const boxes = { count: { min: 5, max: 5 }, openTogether: 12 };
  const game = scenario('horde-fight', {}, { 'rules/encounters.json': { boxes } });
  game.wait(100);
  game.slay();
  game.next('roomSecured');
  game.standAt(game.place.boxes[0]);
  game.send({ type: 'interact' });
  expect(game.events('boxOpened')).toHaveLength(5);
});
