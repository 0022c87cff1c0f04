import { describe, expect, test } from 'vitest';
import { STILL } from '../../../../tools/testing/actives.ts';
import { echoDamageByRound, echoing } from '../../../../tools/testing/echo.ts';
import { content, newGame, seconds } from '../../../../tools/testing/index.ts';
import { SHIPPED } from '../../../../tools/testing/shipped.ts';
import { atTable, nextTurn, playCard, sparring } from '../../../../tools/testing/table.ts';
import { bellOutlook, echoOf, nextEcho } from '../../queries/index.ts';

const TUNING = { ...STILL, ...sparring({ kind: 'Attack', value: 1 }) };
const idsOf = (cards) => cards.map(({ id }) => id);
const stacksOn = ({ statuses }) => Object.fromEntries(statuses.map(({ id, stacks }) => [id, stacks]));
const status = (id, stacks) => ({ id, stacks, ticksLeft: 100, givers: [{ by: 'brand', echo: true, stacks }] });

function ring(game, cards = []) {
  expect(game.ring()).toBeNull();
  game.send({ type: 'hurry' });
  game.duel.energy = 99;
  for (const card of cards) playCard(game, card);
}

function endRing(game) {
  nextTurn(game);
  game.hold('down');
}

test('a run begins with one Strike', () => {
  const game = newGame(SHIPPED);
  game.send({ type: 'startRun', seed: 'a' });
  expect(echoOf(game.sim).cards).toEqual([{ id: 'strike', level: 1 }]);
});

describe('the bell’s turn', () => {
  test('becomes the echo: its last five cards, at their levels', () => {
    const game = echoing(['defend'], [16], {}, TUNING);
    const last = [
      { id: 'strike', level: 3, upgraded: true },
      ...['defend', 'bash', 'WarLeap', 'strike'].map((id) => ({ id, level: 1 })),
    ];
    ring(game, ['sidestep', ...last]);
    expect(nextEcho(game.sim)).toEqual(last);
    expect(idsOf(nextEcho(game.sim, { id: 'finale', level: 1 }))).toEqual([...idsOf(last.slice(1)), 'finale']);
    nextTurn(game);
    expect([game.events('echoSet'), game.run.echo.cards]).toMatchObject([[{ cards: idsOf(last) }], last]);
  });

  test('plays from its first card soon after time starts again, and not before', () => {
    const game = echoing([], [16], {}, TUNING);
    ring(game, ['defend', 'strike']);
    nextTurn(game);
    game.wait(seconds(5));
    game.hold('down', 10);
    const resumed = game.now - 10;
    expect(game.next('echoPlayed')).toMatchObject({ card: 'defend', beat: 0, t: resumed + content.rules.echo.leadMs });
  });

  test('is the echo also when it banishes all', () => {
    const game = echoing([], [16], {}, TUNING);
    ring(game);
    game.duel.enemies[0].hp = 1;
    playCard(game, 'bash');
    game.send({ type: 'hurry' });
    expect(game.events('echoSet')).toMatchObject([{ cards: ['bash'] }]);
  });

  test.each([[[]], [['mending_rite']]])('leaves it as it was if its cards were %j', (cards) => {
    const game = echoing(['bash'], [16], {}, TUNING);
    game.hero.mana = 9;
    ring(game, cards);
    expect(nextEcho(game.sim)).toEqual([]);
    endRing(game);
    expect([game.events('echoSet'), idsOf(game.run.echo.cards)]).toEqual([[], ['bash']]);
  });

  test('gives a faint echo its strength back, and makes no shield cheaper', () => {
    const game = echoing(['strike'], [16], {}, TUNING);
    Object.assign(game.run.echo, { ageTicks: 1e6, shieldsMade: 2, block: 7 });
    expect(echoDamageByRound(game, 1)).toEqual([3]);
    ring(game, ['strike']);
    endRing(game);
    expect(echoDamageByRound(game, 1)).toEqual([6]);
    expect(echoOf(game.sim)).toMatchObject({ isFaint: false, block: 7, blockNeeded: 60 });
  });
});

describe('statuses cross the bell', () => {
  test('the called brings the most of each that its group has, and all are left with what it has', () => {
    const game = echoing([], [16, 17], { act: 3 }, TUNING);
    const [first, second] = game.place.monsters;
    first.statuses = [status('burn', 3), status('daunted', 1)];
    second.statuses = [status('burn', 12)];
    ring(game);
    expect(game.duel.enemies[0].statuses).toEqual({ burn: 4, daunted: 1 });
    playCard(game, 'bash');
    const left = { burn: 12, vulnerable: 2, daunted: 1 };
    expect(bellOutlook(game.sim)).toMatchObject([{ statuses: left }]);
    nextTurn(game);
    expect([first, second].map(stacksOn)).toEqual([left, left]);
  });

  test('the hero keeps Strength and Thorns for the fight, up to their most, and leaves Vulnerable behind', () => {
    const game = echoing([], [16], { relics: ['goblin_club'], cards: { whetstone: 3 }, spirit: 999 }, TUNING);
    const strengths = [1, 2, 3, 4].map(() => {
      ring(game);
      endRing(game);
      return stacksOn(game.run);
    });
    expect(strengths).toEqual([3, 6, 9, 9].map((strength) => ({ strength })));
  });
});

describe('a duel’s prize', () => {
  function afterTurns(...turns) {
    const game = atTable({ echo: ['defend'] });
    for (const [index, cards] of turns.entries()) {
      if (index > 0) nextTurn(game);
      for (const card of cards) playCard(game, card);
    }
    game.win();
    return game;
  }

  test('offers the turn that cost most, and of those the better echo', () => {
    const offered = (...turns) => idsOf(afterTurns(...turns).run.reward.echo);
    expect(offered(['strike'], ['defend', 'bash'], ['Brandish'])).toEqual(['defend', 'bash']);
    expect(offered(['bash', 'strike'], ['strike', 'bash'])).toEqual(['bash', 'strike']);
    expect(offered(['strike'], ['Brandish'])).toEqual(['Brandish']);
  });

  test('leaves the echo unless it is taken, which can be done once', () => {
    const game = afterTurns(['bash', 'strike']);
    expect(idsOf(game.run.echo.cards)).toEqual(['defend']);
    expect([game.send({ type: 'takeEcho' }), game.send({ type: 'takeEcho' })]).toEqual([null, 'noSuchChoice']);
    expect([game.screen, game.events('echoSet')]).toMatchObject(['reward', [{ cards: ['bash', 'strike'] }]]);
    game.send({ type: 'chooseReward', index: null });
    expect([game.send({ type: 'takeEcho' }), idsOf(game.run.echo.cards)]).toEqual(['notNow', ['bash', 'strike']]);
  });

  test('offers none for a duel with no card played', () => {
    expect(afterTurns([]).run.reward.echo).toBeNull();
  });
});
