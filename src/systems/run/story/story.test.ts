import { describe, expect, test } from 'vitest';
import { expectSameFuture, STURDY, scenario } from '../../../../tools/testing/index.ts';
import { SHIPPED, shipped } from '../../../../tools/testing/shipped.ts';
import { TestGame } from '../../../../tools/testing/testGame.ts';
import { observe } from '../../../bots/observe.ts';
import { answerScene } from '../../../bots/pursuit.ts';
import { createSim } from '../../index.ts';
import { lordStandings, nextAct, profileFacts, restAheadOf } from '../../queries/index.ts';
import { runOnly } from '../../runOnly.ts';

const FIVE = ['king_slime', 'mountain_tiger', 'fox_bride', 'orc_warlord', 'sea_king'];
const fight = (rest, overrides = {}) =>
  scenario(
    'boss',
    { guest: false, story: { known: ['king_slime'] }, ...overrides },
    { ...STURDY, 'lords.json': { king_slime: { rest } } },
  );
const RICH = [{ fact: 'gold', atLeast: 500 }];

function breakBody(game) {
  game.until(() => game.place.monsters[0]?.risingTicks === 0);
  game.place.monsters[0].health = 0;
  game.until(() => game.run.duel?.phase === 'hero');
}

function beat(game) {
  breakBody(game);
  game.win();
  return game;
}

const atHome = (story) => scenario('story-lords', { story }, SHIPPED);
const stateOf = (game) => lordStandings(game.sim)[0].state;

describe('a lord', () => {
  test('is laid to rest by being beaten while its rest holds, and the prize waits behind the scene', () => {
    const game = beat(fight(RICH, { gold: 500 }));
    expect(game.events('bossRested')).toMatchObject([{ boss: 'king_slime', atRest: 1 }]);
    expect([game.screen, stateOf(game), profileFacts(game.sim).lordsAtRest]).toEqual(['story', 'rested', 1]);
    expectSameFuture(game, (game) => game.send({ type: 'closeScene' }));
    expect(game.screen).toBe('reward');
  });

  test.each([
    ['its rest does not hold', { gold: 0 }, 'known'],
    ['its rest is not yet known', { gold: 500, story: {} }, 'met'],
    ['it is at rest already', { gold: 500, story: { rested: ['king_slime'] } }, 'rested'],
    ['the hero is a guest', { gold: 500, guest: true, story: undefined }, 'unmet'],
  ])('is only beaten when %s', (_, overrides, state) => {
    const game = beat(fight(RICH, overrides));
    expect([game.events('bossRested'), game.screen, stateOf(game)]).toEqual([[], 'reward', state]);
  });

  test('counts a turn that is passed in its duel, and not one with a card in it', () => {
    const game = fight([{ fact: 'inFight', count: 'turnsPassed', of: 'boss', atLeast: 1 }]);
    breakBody(game);
    game.send({ type: 'playCard', uid: game.duel.hand[0].uid });
    game.send({ type: 'endTurn' });
    game.until(() => game.duel.round === 2 && game.duel.phase === 'hero');
    expect(restAheadOf(game.sim)).toMatchObject({ isMet: false, tests: [{ have: 0, need: 1 }] });
    game.send({ type: 'endTurn' });
    expect(restAheadOf(game.sim)).toMatchObject({ isMet: true, tests: [{ have: 1, need: 1 }] });
  });

  test('goes the same way in a replay, which tells nothing and records nothing', () => {
    const game = fight(RICH, { gold: 500 });
    const replay = new TestGame(createSim(game.sim.content, structuredClone(runOnly(game.world))));
    for (const each of [game, replay]) beat(each);
    expect(runOnly(replay.world)).toEqual(runOnly(game.world));
    expect([replay.events('bossRested'), stateOf(replay)]).toEqual([[], 'unmet']);
  });
});

describe('the door', () => {
  test('is opened by the fifth rest, even at the last boss of that very run', () => {
    const story = { rested: FIVE.slice(1), known: ['ogre_warlord'], isWon: true };
    const game = scenario('story-door', { story, echo: Array(5).fill('strike') }, SHIPPED);
    expect(game.events('courtOpened')).toHaveLength(1);
    game.send({ type: 'closeScene' });
    game.send({ type: 'chooseRelic', index: null });
    game.use('stair');
    expect([game.place.map.region, game.world.home.nightsOpen]).toEqual(['court', 2]);
  });

  test('stays shut with four at rest', () => {
    const game = scenario('story-door', { story: { rested: FIVE.slice(1), isWon: true } }, SHIPPED);
    expect([nextAct(game.sim), game.place.fixtures.map(({ kind }) => kind)]).toEqual([null, ['exit']]);
  });

  test.each([
    ['an own run', FIVE, { type: 'startRun', seed: 'a' }, true],
    ['a route that names it too soon', [], { type: 'startRun', seed: 'a', route: ['court'] }, false],
    ['a link', FIVE, { type: 'startRun', seed: 'a', route: ['court'], isShared: true }, false],
    ['the daily run', FIVE, { type: 'startDaily', date: '2027-03-09' }, false],
  ])('in %s', (_, rested, command, isOpen) => {
    const game = atHome({ rested });
    expect(game.send(command)).toBeNull();
    expect(game.run.route.includes('court')).toBe(isOpen);
  });
});

describe('the verdict', () => {
  test('must be answered, and its ending clears the run', () => {
    const game = scenario('story-verdict', {}, SHIPPED);
    expect(game.send({ type: 'closeScene' })).toBe('notNow');
    expect(game.send({ type: 'chooseEnding', ending: 'supper' })).toBe('noSuchChoice');
    game.send({ type: 'chooseEnding', ending: 'brush' });
    expect(game.send({ type: 'chooseEnding', ending: 'dawn' })).toBe('notNow');
    expectSameFuture(game, (game) => game.send({ type: 'closeScene' }));
    expect([game.events('endingReached').length, game.run.ending.outcome]).toEqual([1, 'cleared']);
  });

  test('is given again after an ending, and a bot takes the other', () => {
    const game = scenario('story-verdict', { story: { rested: FIVE, endings: ['dawn'], isWon: true } }, SHIPPED);
    expect(answerScene(shipped, observe(game.sim))).toEqual({ type: 'chooseEnding', ending: 'brush' });
  });
});

test('the opening comes once, in the first run that counts, and holds nothing up', () => {
  const game = atHome({ hasOpening: true });
  const openings = [true, false, false].map((isShared) => {
    game.send({ type: 'startRun', seed: 'a', isShared });
    expect(game.screen).toBe('play');
    game.send({ type: 'giveUp' });
    return game.events('openingBegan').length;
  });
  expect(openings).toEqual([0, 1, 1]);
});

test('every boss of an open act is a lord, and no two rest alike', () => {
  const bosses = shipped.acts.all().flatMap(({ closed, bosses }) => (closed ? [] : bosses));
  expect(shipped.lords.ids().sort()).toEqual(bosses.sort());
  expect(new Set(shipped.lords.all().map(({ rest: [first] }) => first.count ?? first.fact)).size).toBe(bosses.length);
});

test('content with too few lords to open its closed act is refused', () => {
  expect(() => scenario('story-lords', {}, { ...SHIPPED, 'rules/story.json': { restsToOpen: 10 } })).toThrow(
    'only 9 lords',
  );
});
