import { expect, test } from 'vitest';
import { bagOf, heroRolls, scores, TARGETS, wearing } from '../../../../tools/testing/heroes.ts';
import { everyMonster, monsterAt, SHEATHED, scenario, seconds } from '../../../../tools/testing/index.ts';
import { heroStats } from '../../queries/index.ts';

/** What one measure comes to for a class, and for the same hero of a class whose trait has no part in it. */
const compared = (id, measure) => [id, id === 'healer' ? 'monk' : 'healer'].map((each) => measure({ class: each }));
const edgeOf = (id, measure) => compared(id, measure).reduce((own, other) => own - other);

const blowOf = (number, more, gear) => (hero) => {
  const game = scenario('hall', { hero: { ...hero, ...gear }, monsters: [monsterAt('goblin', 15)], ...more }, TARGETS);
  game.until(() => heroRolls(game).length === number);
  return heroRolls(game).at(-1).damage;
};

function secured(hero) {
  const game = scenario('horde-fight', { hero, cards: {}, quarters: 1, spirit: 10, credits: 0 });
  game.next('roomSealed');
  game.slay();
  game.until(() => game.events('roomSecured').length > 0);
  return game;
}

function inDuel(hero) {
  const game = scenario('duel', { hero, lineup: ['slime'], cards: {}, spirit: 20 });
  game.next('turnStarted');
  return game;
}

test('a Barbarian cuts 4 deeper at half hearts or less', () => {
  expect([3, 2].map((quarters) => edgeOf('barbarian', blowOf(1, { quarters })))).toEqual([0, 4]);
});

test('a Samurai cuts 3 deeper into a monster that is unhurt', () => {
  expect([1, 2].map((number) => edgeOf('samurai', blowOf(number)))).toEqual([3, 0]);
});

test('a Ranger’s arrow does 2 more from beyond 5 m', () => {
  const bow = { equipment: wearing({ mainHand: 'bow' }), bag: bagOf({ iron_arrow: 5 }) };
  const shotAt = (column) => blowOf(1, { monsters: [monsterAt('goblin', column)] }, bow);
  expect([19, 20].map((column) => edgeOf('ranger', shotAt(column)))).toEqual([0, 2]);
});

test('a Caveman’s blow throws a monster over 2 m', () => {
  const thrown = (hero) => {
    const game = scenario('hall', { hero, monsters: [monsterAt('goblin', 15)] }, TARGETS);
    game.wait(seconds(1.3));
    return game.place.monsters[0].body.x;
  };
  expect(edgeOf('caveman', thrown)).toBeGreaterThan(64);
});

test('a Knight’s parry wounds the attacker for 2', () => {
  const lost = (hero) => {
    const tuning = { ...SHEATHED, ...everyMonster({ attackBonus: -200 }) };
    const game = scenario('hall', { hero, monsters: [monsterAt('goblin', 15)] }, tuning);
    game.next('heroParried');
    return 999 - game.place.monsters[0].health;
  };
  expect(compared('knight', lost)).toEqual([2, 0]);
});

test('a Valkyrie jumps twice in the air', () => {
  const airJumps = (hero) => {
    const game = scenario('hall', { hero });
    game.wait(100);
    for (let press = 0; press < 4; press++) {
      game.hold('jump', 150);
      game.wait(10);
    }
    return game.events('heroJumped').filter(({ air }) => air).length;
  };
  expect(compared('valkyrie', airJumps)).toEqual([2, 1]);
});

test('a Monk’s actives come round 20 percent sooner', () => {
  const [own, other] = compared('monk', (hero) => {
    const game = scenario('hall', { hero, cards: { paper_talisman: 1 }, monsters: [monsterAt('goblin', 20)] }, TARGETS);
    return -game.next('activeFired').t + game.next('activeFired').t;
  });
  expect(own / other).toBeCloseTo(0.8, 1.5);
});

test('a Priest regains a quarter when a room is secured', () => {
  expect(compared('priest', (hero) => secured(hero).run.quarters)).toEqual([2, 1]);
});

test('an Archaeologist finds 20 percent more in a box, and 2 Spirit', () => {
  const opened = compared('archaeologist', (hero) => {
    const game = scenario('hall', { hero, spirit: 10 });
    game.place.boxes.push({ id: 999, room: 0, look: 'safe', credits: 50, opened: false, ...game.body });
    game.send({ type: 'interact' });
    return [game.run.credits, game.hero.spirit];
  });
  expect(opened.flat()).toEqual([60, 12, 50, 10]);
});

test('a Healer regains 10 Spirit for a duel won', () => {
  const healed = (hero) => {
    const game = inDuel(hero);
    game.duel.enemies[0].hp = 1;
    game.send({ type: 'playCard', uid: game.duel.hand.find(({ id }) => id === 'strike').uid });
    game.until(() => game.screen === 'reward');
    return game.hero.spirit;
  };
  expect(compared('healer', healed)).toEqual([30, 20]);
});

test('a Rogue has 2 more Guard', () => {
  expect(edgeOf('rogue', (hero) => heroStats(scenario('hall', { hero }).sim).guard)).toBe(2);
});

test.each([
  [15, [16, 11]],
  [1, [13, 0]],
])('a Wizard’s %i mana pays up to half of a blow of 8 on Spirit', (mana, left) => {
  const tuning = { ...SHEATHED, ...everyMonster({ attackBonus: 99, damageRoll: '8d1' }) };
  const hero = { class: 'wizard', attributes: scores() };
  const game = scenario('hall', { hero, spirit: 20, monsters: [monsterAt('wisp', 18)] }, tuning);
  game.hero.mana = mana;
  game.next('spiritHurt');
  expect([game.hero.spirit, game.hero.mana]).toEqual(left);
});

test('a Tourist starts with a second heart, and each duel with 6 more block', () => {
  expect(compared('tourist', (hero) => scenario('hall', { hero }).run.quarters)).toEqual([8, 4]);
  expect(edgeOf('tourist', (hero) => inDuel(hero).duel.hero.block)).toBe(6);
});
