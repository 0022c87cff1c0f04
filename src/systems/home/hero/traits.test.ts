import { expect, test } from 'vitest';
import { scores, TARGETS } from '../../../../tools/testing/heroes.ts';
import { everyMonster, monsterAt, SHEATHED, scenario, seconds } from '../../../../tools/testing/index.ts';
import { heroStats } from '../../queries/index.ts';
import { emit } from '../../sim.ts';

/** What one measure comes to for a class, and for the same hero of a class whose trait has no part in it. */
const compared = (id, measure) => [id, id === 'healer' ? 'monk' : 'healer'].map((each) => measure({ class: each }));
const edgeOf = (id, measure) => compared(id, measure).reduce((own, other) => own - other);

function inDuel(hero) {
  const game = scenario('duel', { hero, lineup: ['slime'], cards: {}, spirit: 20 });
  game.next('turnStarted');
  return game;
}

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

/** A Healer of the frozen pack has no trait but this one. */
const withTrait = (trait, more = {}) => ({ 'classes.json': { healer: { hero: { trait, ...more } } } });
const healer = { class: 'healer' };
const paid = (on) => ({ triggers: [{ on, effects: [{ kind: 'gold' }] }] });
const firings = (game) => game.events('triggerFired').filter(({ source }) => source === 'healer').length;

test('a class’s cards take the place of a Strike and a Defend', () => {
  const game = scenario('hall', { hero: healer, cards: {} }, withTrait({}, { cards: ['WarLeap', 'Brandish'] }));
  expect(game.run.build.deck.map(({ id }) => id).join(' ')).toBe(
    'strike strike strike strike WarLeap defend defend defend Brandish bash',
  );
});

test('a calm echo plays half as fast again, and is seen to, until the hero is hurt', () => {
  const tuning = { ...TARGETS, ...SHEATHED, ...withTrait({ perks: { calmEchoPercent: 50 } }) };
  const game = scenario(
    'hall',
    { hero: healer, cards: {}, echo: ['strike'], monsters: [monsterAt('goblin', 20)] },
    tuning,
  );
  const roundMs = () => -game.next('echoRoundStarted').t + game.next('echoRoundStarted').t;
  expect([roundMs(), firings(game)]).toEqual([4000, 2]);
  game.run.quarters -= 1;
  expect([roundMs(), firings(game)]).toEqual([6000, 2]);
});

test('an extra dodge fills the bell and fires the triggers again', () => {
  const dodged = (perks) => {
    const game = scenario('hall', { hero: healer }, withTrait({ perks, ...paid('dodge') }));
    emit(game.play, 'attackDodged', { x: 0, y: 0, id: 1, attack: 'club', counts: true });
    game.wait(10);
    return [game.run.bell.charge, game.run.gold];
  };
  const [once, twice] = [dodged({}), dodged({ extraDodges: 1 })];
  expect(once[1]).toBe(1);
  expect(twice).toEqual(once.map((each) => 2 * each));
});

test.each(['airJump', 'landing'])('the moment %s comes only with a monster in sight', (moment) => {
  const jumps = (monsters) => {
    const game = scenario('hall', { hero: healer, monsters }, { ...TARGETS, ...withTrait(paid(moment)) });
    game.wait(300);
    const before = firings(game);
    for (let press = 0; press < 2; press++) {
      game.hold('jump', 100);
      game.wait(10);
    }
    game.wait(1500);
    return firings(game) - before;
  };
  expect([jumps([]), jumps([monsterAt('goblin', 20)])]).toEqual([0, 1]);
});

test('a weapon’s hit can mark the nearest monster, and no other', () => {
  const triggers = [{ on: 'weaponHit', effects: [{ kind: 'inflict', status: 'vulnerable', nearest: true }] }];
  const monsters = [monsterAt('goblin', 18), monsterAt('goblin', 15)];
  const game = scenario('hall', { hero: healer, monsters }, { ...TARGETS, ...withTrait({ triggers }) });
  game.next('statusInflicted');
  expect(game.place.monsters.map(({ statuses }) => statuses.map(({ id }) => id))).toEqual([[], ['vulnerable']]);
});

test('a perk Retains the dearest card of the hand', () => {
  const scene = { hero: healer, lineup: ['slime'], cards: {}, deck: ['strike', 'bash', 'defend'] };
  const game = scenario('duel', scene, withTrait({ perks: { retainCards: 1 } }));
  game.next('turnStarted');
  game.send({ type: 'endTurn' });
  expect(game.duel.hand.map(({ id }) => id)).toEqual(['bash']);
});
