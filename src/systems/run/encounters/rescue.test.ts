import { expect, test } from 'vitest';
import { bagOf, fromBag } from '../../../../tools/testing/heroes.ts';
import { DUMMIES, SHEATHED, scenario, seconds, tuned } from '../../../../tools/testing/index.ts';
import { metresOf, walkTo } from '../../../../tools/testing/walking.ts';
import { holds } from '../../conditions.ts';
import { profileFacts, rescueInHand, villagers, wanderers } from '../../queries/index.ts';
import { runOnly } from '../../runOnly.ts';

const provisions = { hearts: 1, offers: 2 };
const WANDERERS = {
  herbalist: { metres: 50, waves: [['kobold', 'slime'], ['slime']], service: 'apothecary', column: 22, provisions },
  painter: { metres: 100, waves: [['kobold']], service: 'studio', column: 34, provisions },
};
const TUNING = { ...DUMMIES, ...SHEATHED, 'wanderers.json': WANDERERS };
const out = (metres, more = {}) => scenario('wilds', { metres, cards: {}, ...more }, TUNING);
const home = (rescued) => scenario('village', { rescued }, TUNING);
const besiegers = (game) => game.place.monsters.filter(({ id }) => game.run.siege?.monsters.includes(id));

function breakSiege(game) {
  game.until(() => game.run.siege);
  while (game.run.siege) {
    game.slay(besiegers(game));
    game.wait(20);
  }
  // The kills fill the lantern, whose offer would stop the walk.
  Object.assign(game.run.lantern, { filled: 0, embers: -1e3 });
  return game;
}

test('a camp is beset in waves, and its wanderer follows once the last is gone', () => {
  const game = out(40);
  expect(rescueInHand(game.sim)).toMatchObject({ step: 'seek', person: 'herbalist' });
  walkTo(game, 52);
  expect(besiegers(game).map(({ kind }) => kind)).toEqual(['kobold', 'slime']);
  game.slay(besiegers(game).slice(1));
  game.wait(20);
  expect(rescueInHand(game.sim)).toMatchObject({ step: 'siege', wave: 1, waves: 2, left: 1 });
  breakSiege(game);
  expect([game.events('personFound').length, game.events('personFreed').length]).toEqual([1, 1]);
  expect([game.run.followers, game.run.quarters]).toEqual([['herbalist'], 8]);
  expect(wanderers(game.sim).find(({ id }) => id === 'herbalist').isFollowing).toBe(true);
});

test('a siege that is walked away from starts afresh', () => {
  const game = out(55);
  game.wait(20);
  game.slay(besiegers(game));
  walkTo(game, 30);
  expect([game.run.siege, game.run.followers]).toEqual([undefined, undefined]);
  walkTo(game, 52);
  expect(game.run.siege.waves).toBe(1);
});

test('walking home with a follower opens their house for good, and conditions know it', () => {
  const game = out(55);
  game.world.home.record.run = {};
  breakSiege(game);
  expect(rescueInHand(game.sim).step).toBe('lead');
  walkTo(game, -5);
  expect(game.events('personRescued')).toMatchObject([{ person: 'herbalist' }]);
  expect(villagers(game.sim).map(({ id }) => id)).toContain('herbalist');
  game.send({ type: 'dismissResult' });
  const isHome = (of) => holds([{ fact: 'ever', count: 'rescued', of, atLeast: 1 }], profileFacts(game.sim));
  expect(game.world.home.rescued).toEqual(['herbalist']);
  expect(['herbalist', 'painter'].map(isHome)).toEqual([true, false]);
});

test('a scroll brings a follower home too, and a death sends them back to the camp', () => {
  const scrolled = breakSiege(out(55, { hero: { bag: bagOf({ return_scroll: 1 }) } }));
  fromBag(scrolled, 'useItem', 'return_scroll');
  const died = breakSiege(out(55));
  died.send({ type: 'giveUp' });
  expect([scrolled.world.home.rescued, died.world.home.rescued]).toEqual([['herbalist'], undefined]);
});

test('the milestone of one who is home leads home, and no other does', () => {
  const game = breakSiege(out(105, { rescued: ['herbalist'] }));
  const stone = (metres) => game.place.fixtures.find((fixture) => fixture.metres === metres);
  game.place.boxes = [];
  game.standAt(stone(100));
  expect(game.send({ type: 'interact' })).toBe('nothingInReach');
  walkTo(game, 54);
  expect(game.run.siege).toBeUndefined();
  game.place.boxes = [];
  game.standAt(stone(50));
  expect(game.send({ type: 'interact' })).toBeNull();
  expect([game.screen, game.world.home.rescued]).toEqual(['result', ['herbalist', 'painter']]);
});

test('a trip sets out from a lit milestone with its provisions, and from no other', () => {
  const game = home(['herbalist']);
  expect(['painter', 'nobody'].map((person) => game.send({ type: 'startTrip', person }))).toEqual([
    'notHomeYet',
    'noSuchChoice',
  ]);
  game.send({ type: 'startTrip', person: 'herbalist' });
  expect(Math.abs(metresOf(game) - 50)).toBeLessThan(2);
  expect(game.run).toMatchObject({ kind: 'wilds', quarters: 8, lantern: { filled: 2 } });
  expect([game.place.boxes, runOnly(game.world).home.rescued]).toEqual([[], ['herbalist']]);
});

test('a siege goes on after a save as if it had never stopped', () => {
  const game = out(55);
  game.wait(seconds(1));
  const copy = game.restored();
  for (const each of [game, copy]) breakSiege(each);
  expect(copy.hash).toBe(game.hash);
});

test('an empty house opens the waypost, and a kept one its own menu', () => {
  const game = home(['herbalist']);
  for (const house of ['apothecary', 'studio']) game.use(house);
  expect(game.events('serviceOpened').map(({ service }) => service)).toEqual(['apothecary', 'waypost']);
});

test.each([
  [{ metres: 60 }, 'a milestone stands only every 50 m'],
  [{ waves: [['ogre']] }, '"ogre" may be placed only from 490 m'],
  [{ service: 'apothecary' }, '"herbalist" has the same service or milestone'],
])('a wanderer with %o is refused', (change, cause) => {
  expect(() => tuned({ 'wanderers.json': { ...WANDERERS, painter: { ...WANDERERS.painter, ...change } } })).toThrow(
    cause,
  );
});
