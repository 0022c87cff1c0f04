import { describe, expect, test } from 'vitest';
import { among, CALM, finishRing, ringForHand } from '../../../../tools/testing/bell.ts';
import { content, monsterAt, NO_OFFERS, SHEATHED, STURDY, scenario } from '../../../../tools/testing/index.ts';
import { playCard } from '../../../../tools/testing/table.ts';
import { px } from '../../../rules/units.ts';
import { bellOf, incomingDamage, isTimeStopped } from '../../queries/index.ts';
import { woundMonster } from '../../realtime/combat/index.ts';

const RATS = (count) => Array(count).fill('kobold');
const living = (game, kind?) =>
  game.place.monsters.filter((monster) => monster.state !== 'dead' && monster.kind === (kind ?? monster.kind));
const calledOf = (game, kind) => game.duel.enemies.find(({ monster }) => monster === kind);

describe('ringing', () => {
  test('it takes a full bell and a monster within six tiles', () => {
    const game = scenario('hall', { monsters: [monsterAt('kobold', 22)], bell: 0.99 }, CALM);
    expect([game.send({ type: 'ringBell' }), game.send({ type: 'interact' })]).toEqual([
      'bellNotFull',
      'nothingInReach',
    ]);
    expect(game.ring()).toBe('noOneToCall');
    expect(bellOf(game.sim)).toMatchObject({ isFull: true, canRing: false, reachPx: px(6), calls: [] });
    game.standAt({ x: game.body.x + px(2), y: game.body.y });
    expect(bellOf(game.sim).canRing).toBe(true);
    expect(game.send({ type: 'interact' })).toBeNull();
    expect([game.screen, game.run.bell.charge]).toEqual(['duel', 0]);
  });

  test('one of each kind in reach is called, four at most and the most dangerous first', () => {
    const game = among(['kobold', 'slime', 'goblin', 'kobold', 'ogre', 'orc', 'kobold']);
    const idsOf = (kind) => living(game, kind).map(({ id }) => id);
    game.ring();
    const [{ called }] = game.events('bellRung');
    expect(called.map(({ monster }) => monster)).toEqual(['ogre', 'orc', 'goblin', 'kobold']);
    for (const { id, monster, standsFor } of called) {
      expect(standsFor.toSorted()).toEqual(idsOf(monster).toSorted());
      expect(standsFor).toContain(id);
    }
  });

  test.each([
    [1, 0.85],
    [2, 1.6 * 0.6],
    [3, 2.2 * 0.6],
  ])('in act %i its HP is its kind’s, times the health that they have left, times the bell’s scale', (act, scale) => {
    const game = among(['goblin', 'goblin'], { act });
    for (const [index, monster] of living(game).entries())
      Object.assign(monster, { health: [100, 20][index], maxHealth: 100 });
    game.ring();
    expect(game.duel.enemies[0].hp).toBe(Math.round(content.enemies.get('goblin').maxHp * 0.6 * scale));
  });

  test('it shows one of its attacks, at half size and a little more for a large following', () => {
    const intents = [
      { kind: 'Defend', value: 5 },
      { kind: 'Attack', value: 100 },
    ];
    const shown = (count) =>
      ringForHand(among(RATS(count), {}, { 'enemies.json': { kobold: { intents } } })).duel.enemies[0].intents;
    expect([1, 6, 20].flatMap(shown)).toEqual([50, 70, 80].map((value) => ({ kind: 'Attack', value })));
  });

  test('it brings their statuses, and starts Vulnerable if one of them was winding up', () => {
    const game = among(['kobold', 'kobold', 'slime'], STURDY, {
      'behaviors.json': { timid: { do: 'attack' }, brave: { do: 'hold' } },
    });
    game.standAt({ x: living(game)[0].body.x - 40, y: game.body.y });
    game.until(() => living(game).some(({ attack }) => attack));
    giveBurn(game, living(game, 'slime')[0]);
    game.ring();
    expect(calledOf(game, 'kobold').statuses).toEqual({ vulnerable: 1 });
    expect(Object.keys(calledOf(game, 'slime').statuses)).toEqual(['burn']);
  });

  test('in the Wilds it has no room', () => {
    const game = scenario('wilds', STURDY, { ...SHEATHED, ...NO_OFFERS });
    game.run.bell.charge = 1;
    game.until(() => bellOf(game.sim).canRing);
    finishRing(ringForHand(game));
    expect(game.events('bellRung')).toMatchObject([{ room: null }]);
    expect(isTimeStopped(game.sim)).toBe(true);
  });
});

function giveBurn(game, monster) {
  woundMonster(game.play, monster, { damage: 0, by: 'test', burns: true, steady: true });
}

describe('the turn', () => {
  test('there is one, each survivor attacks once, and it takes under a second each way', () => {
    const game = among(['kobold', 'slime', 'goblin', 'wisp']);
    game.ring();
    expect(game.until(() => game.duel.phase === 'hero')).toBeLessThan(1000);
    const [spirit, atRisk] = [game.hero.spirit, incomingDamage(game.sim)];
    game.send({ type: 'endTurn' });
    expect(game.until(() => game.screen === 'play')).toBeLessThan(1000);
    expect([game.events('turnStarted').length, game.events('enemyActed').length]).toEqual([1, 4]);
    expect(spirit - game.hero.spirit).toBe(atRisk);
    expect(game.events('duelEnded')).toMatchObject([{ kind: 'bell', won: false, played: [] }]);
    expect(game.events('duelWon')).toEqual([]);
  });

  test('with nothing left to play it ends by itself', () => {
    const game = ringForHand(among(['ogre'], { deck: Array(8).fill('defend') }));
    const playOne = () => game.send({ type: 'playCard', uid: game.duel.hand[0].uid });
    for (const _ of [1, 2]) playOne();
    game.wait(5000);
    playOne();
    expect(game.until(() => game.duel.phase !== 'hero')).toBe(content.rules.bell.pacing.idleEndMs);
    expect(game.next('duelEnded').played).toEqual(Array(3).fill({ id: 'defend', level: 1, upgraded: false }));
  });

  test('it waits for a hero who would die and still holds a potion', () => {
    const game = among(['ogre'], { deck: ['defend'], spirit: 1, potions: [content.potions.ids()[0]] });
    game.ring();
    game.duel.drawPile = [];
    game.wait(5000);
    expect(game.duel.phase).toBe('hero');
  });

  test('what was left for next turn lands as it ends, before the survivors attack', () => {
    const game = ringForHand(among(['kobold', 'slime']));
    const { id, hp } = calledOf(game, 'slime');
    playCard(game, 'spark_kite', id);
    playCard(game, 'village_guardians');
    expect(calledOf(game, 'slime').hp).toBe(hp);
    const { block } = game.duel.hero;
    game.send({ type: 'endTurn' });
    expect([calledOf(game, 'slime').hp, game.duel.hero.block]).toEqual([hp - 11, block + 7]);
    expect([game.events('enemyActed'), game.run.pending]).toEqual([[], []]);
  });

  test('its draw pile lasts from ring to ring, and takes in a card gained meanwhile', () => {
    const deck = content.cards
      .ids()
      .filter((id) => content.cards.get(id).reward)
      .slice(0, 10);
    const game = among(['ogre'], { ...STURDY, deck: deck.slice(0, 9) });
    const nextHand = () => {
      const hand = ringForHand(game).duel.hand.map(({ id }) => id);
      finishRing(game);
      game.hold('jump', 10);
      return hand;
    };
    const first = nextHand();
    game.run.build.deck.push({ id: deck[9], upgraded: false });
    expect([...first, ...nextHand()].toSorted()).toEqual(deck.toSorted());
    expect(game.events('deckShuffled')).toEqual([]);
    expect(nextHand()).toHaveLength(5);
    expect(game.events('deckShuffled')).toHaveLength(1);
  });

  test('nothing heals as it opens, and what waits for the next duel goes on waiting', () => {
    const game = among(['ogre'], { spirit: 10, cards: { ginseng: 2, whetstone: 1 } });
    const waiting = [{ at: 'duelStart', source: 'brass_gong', target: null, effects: [{ kind: 'block', amount: 3 }] }];
    game.run.pending = structuredClone(waiting);
    ringForHand(game);
    expect([game.hero.spirit, game.run.pending]).toEqual([10, waiting]);
    expect(game.duel.hero).toMatchObject({ block: 0, statuses: { strength: 1 } });
  });

  test('a run that ends in it still ends the duel', () => {
    const game = ringForHand(among(['ogre'], { spirit: 1 }));
    game.send({ type: 'endTurn' });
    game.next('runEnded');
    expect(game.events('duelEnded')).toMatchObject([{ kind: 'bell', won: false }]);
  });
});
