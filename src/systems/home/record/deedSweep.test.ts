import { expect, test } from 'vitest';
import { shipped as content } from '../../../../tools/testing/shipped.ts';
import { TestGame } from '../../../../tools/testing/testGame.ts';
import { createWorld } from '../../../entities/index.ts';
import { createSim, generateMap } from '../../index.ts';
import { wayDown } from '../../run/flow/index.ts';
import { keepRecord, lockedNow } from './index.ts';

const playable = content.classes.ids().filter((id) => content.classes.get(id).hero);
const bindable = content.familiars.all().map(({ monster }) => monster);
const cycle = (list, n) => list[n % list.length];

function duelWith(game, change) {
  game.run.duel = { played: [], hero: { block: 0 }, enemies: [], ...change };
}

function end(game, outcome, n, run = {}) {
  game.hero.class = cycle(playable, n);
  Object.assign(game.run, run);
  return { type: 'runEnded', outcome, banked: 5000 };
}

function vowed(game, vows, n) {
  game.run.build.vows = vows;
  return end(game, 'cleared', n);
}

/** For each counter, the event by which play feeds it for the nth time, as far as the content allows. */
const PLAY = {
  runs: (game, n) => end(game, 'extracted', n),
  banked: (game, n) => end(game, 'extracted', n),
  wins: (game, n) => end(game, 'cleared', n),
  deaths: (game, n) => end(game, 'died', n, { ending: { cause: { kind: 'monster', monster: cycle(bindable, n) } } }),
  nightWon: (game, n) => end(game, 'cleared', n, { night: Math.min(n, content.nights.length) }),
  vowsTaken: (game, n) => vowed(game, [cycle(content.vows.ids(), n)], n),
  vowsKept: (game, n) => vowed(game, [cycle(content.vows.ids(), n)], n),
  mostVows: (game, n) => vowed(game, content.vows.ids().slice(0, n), n),
  regionsEntered: (_, n) => ({ type: 'actStarted', act: 1, region: cycle(content.regions.ids(), n) }),
  bossesBeaten: (_, n) => ({ type: 'bossBeaten', boss: cycle(content.bosses.ids(), n), bonus: 0 }),
  bossesBeatenInTime: () => ({ type: 'bossBeaten', boss: 'king_slime', bonus: 1 }),
  bossesBeatenIn(game, _, region) {
    const act = content.acts.all().find(({ regions }) => regions.includes(region));
    game.place.map = generateMap(content, 'a', act, region);
    return { type: 'bossBeaten', boss: act.bosses[0], bonus: 0 };
  },
  lordsRested: (_, n) => ({ type: 'bossRested', boss: cycle(content.lords.ids(), n) }),
  endings: () => ({ type: 'endingReached', ending: content.rules.story.endings[0] }),
  linesHeard: () => ({ type: 'lineSpoken' }),
  rescued: (_, n) => ({ type: 'personRescued', person: cycle(content.wanderers.ids(), n) }),
  familiarsTaken: () => ({ type: 'familiarTaken', monster: bindable[0] }),
  visits: (_, __, kind) => ({ type: 'visitStarted', kind }),
  masksCracked: () => ({ type: 'maskCracked', attack: 'any' }),
  kills: () => ({ type: 'monsterDied', monster: 'goblin' }),
  bound: (_, n) => ({ type: 'monsterBound', monster: cycle(bindable, n) }),
  roomsUnhurt: () => ({ type: 'roomSecured', room: 0, unhurt: true }),
  forksTaken: () => ({ type: 'roomForgone' }),
  dodges: () => ({ type: 'attackDodged' }),
  rings: () => ({ type: 'bellRung', called: [] }),
  largestRing: (_, n) => ({
    type: 'bellRung',
    called: [{ standsFor: Array(Math.min(n, content.acts.all()[2].pack.max)).fill(1) }],
  }),
  ringsWon: () => ({ type: 'bellAnswered', groups: [{ banished: true }] }),
  echoesSet: () => ({ type: 'echoSet', cards: ['strike'] }),
  longestEcho: (_, n) => ({ type: 'echoSet', cards: Array(Math.min(n, content.rules.echo.beats)).fill('strike') }),
  echoDamage: () => ({ type: 'monsterHurt', echo: true, damage: 1000 }),
  shields: () => ({ type: 'shieldGained' }),
  explosions: () => ({ type: 'dieExploded' }),
  highestRoll: (_, roll) => ({ type: 'dieRolled', roll }),
  duelsWon: (_, __, kind = 'duel') => ({ type: 'duelWon', kind }),
  familiarsPlayed: () => ({ type: 'cardPlayed', card: content.familiars.ids()[0] }),
  longestTurn(game, n) {
    duelWith(game, { played: Array(n).fill(0) });
    return { type: 'cardPlayed', card: 'strike' };
  },
  mostBlock(game, block) {
    duelWith(game, { hero: { block } });
    return { type: 'blockGained', target: 'hero' };
  },
  mostStacks(game, n, status) {
    duelWith(game, { enemies: [{ id: 1, statuses: { [status]: n } }] });
    return { type: 'statusGained', target: 1, status };
  },
  hardestHit: (_, damage) => ({ type: 'duelHit', by: 'hero', damage, blocked: 0 }),
  cardsExhausted: () => ({ type: 'cardExhausted' }),
  statusesGiven: (_, __, status) => ({ type: 'statusGiven', status }),
  awakenings: (_, n) => ({ type: 'cardAwakened', awakening: cycle(content.awakenings.ids(), n) }),
  relics: (_, n) => ({ type: 'relicGained', relic: cycle(content.relics.ids(), n) }),
  upgrades: () => ({ type: 'cardUpgraded' }),
  removals: () => ({ type: 'cardRemoved' }),
  potionsDrunk: () => ({ type: 'potionDrunk' }),
  goldSpent: () => ({ type: 'optionChosen', kind: 'stall', gold: 30, roll: null }),
  rollsPassed: () => ({ type: 'optionChosen', kind: 'omen', gold: 0, roll: { passed: true } }),
  lanternsLit: () => ({ type: 'lanternLit' }),
  farthestMetres: (_, n) => ({ type: 'milestoneReached', metres: n * content.wilds.milestoneMetres }),
  itemsBought: () => ({ type: 'itemBought', item: 'rice_ball' }),
  enchants: () => ({ type: 'enchantTried', success: true }),
  highestLevel: (_, level) => ({ type: 'levelGained', level }),
};

function newProfile() {
  const game = new TestGame(createSim(content, createWorld({ seed: 'deeds', guest: false })));
  game.send({ type: 'startRun', seed: 'deeds' });
  return game;
}

test.each(content.deeds.entries())(
  '%s is reached by the events of play, and opens its prize',
  (id, { when, opens }) => {
    const game = newProfile();
    expect(lockedNow(game.sim)).toContain(opens);
    for (const { count, of, atLeast = 0 } of when) {
      for (let n = 1; n <= atLeast && lockedNow(game.sim).includes(opens); n++)
        keepRecord(game.sim, PLAY[count](game, n, of));
    }
    expect(game.sim.events.filter(({ deed }) => deed === id)).toHaveLength(1);
    expect(lockedNow(game.sim)).not.toContain(opens);
  },
);

test('no locked region is needed to open a region', () => {
  const locked = lockedNow(newProfile().sim);
  for (const { when, opens } of content.deeds.all().filter(({ opens }) => content.regions.has(opens))) {
    expect(
      when.filter(({ of }) => locked.includes(of)),
      opens,
    ).toEqual([]);
  }
});

test('a new player’s gate and stair lead only to what is open', () => {
  const game = newProfile();
  expect(wayDown(game.play).regions).toEqual(['warrens']);
  game.send({ type: 'giveUp' });
  expect(game.send({ type: 'startRun', seed: 'b', route: ['crypt', 'palace'] })).toBe('noSuchChoice');
});
