import { expect, test } from 'vitest';
import { content, scenario, seconds, seeds } from '../../../../tools/testing/index.ts';
import { lanternProgress } from '../../queries/index.ts';

const { lantern, offer, bounties } = content.rules.growth;
const PASSIVES = { ginseng: 2, incense: 3, inkstone: 3, whetstone: 3 };
const FULL_BUILD = { weapon: 5, paper_talisman: 5, shaman_fan: 5, prayer_beads: 5, sickle: 5, ...PASSIVES };

function offered(overrides, tuning) {
  const game = scenario('offer', { embers: lantern.firstEmbers, ...overrides }, tuning);
  game.next('offerOpened');
  return game;
}

const idsOf = (game) => game.run.offer.map(({ id }) => id);
const choose = (game, id) => game.send({ type: 'chooseOffer', index: idsOf(game).indexOf(id) });

test('a lantern one ember short offers nothing', () => {
  const game = scenario('offer', { embers: lantern.firstEmbers - 1 });
  game.wait(seconds(3));
  expect(game.screen).toBe('play');
});

test('spare embers are kept, and each lantern needs more', () => {
  const game = offered({ embers: lantern.firstEmbers + 1 });
  expect(lanternProgress(game.sim)).toEqual({ embers: 1, needed: lantern.firstEmbers + lantern.moreEachTime });
});

test('the first offer is three different cards, one of them Ginseng', () => {
  for (const seed of seeds(20)) {
    const ids = idsOf(offered({ seed }));
    expect(new Set(ids).size).toBe(3);
    expect(ids).toContain('ginseng');
  }
});

test('the first fight fills the first lantern, and the offer waits for the room to be secured', () => {
  const game = scenario('horde-door');
  game.press('right');
  game.next('roomSealed');
  game.release('right');
  game.slay();
  game.next('offerOpened', seconds(5));
  expect(idsOf(game)).toContain('ginseng');
});

test('no offer opens during a fight', () => {
  const game = scenario('horde-fight', { embers: lantern.firstEmbers });
  game.wait(offer.delayMs + seconds(1));
  expect(game.events('offerOpened')).toEqual([]);
  game.slay();
  expect(game.next('offerOpened').t).toBeGreaterThan(game.events('roomSecured')[0].t);
});

test('no offer opens in mid-air', () => {
  const game = scenario('offer', { embers: lantern.firstEmbers });
  game.wait(offer.delayMs - 100);
  game.press('jump');
  expect(game.next('offerOpened').t).toBe(game.events('heroLanded')[0].t);
});

test("the world and the act's clock wait for the choice", () => {
  const game = offered();
  const before = [game.body.x, game.run.clockTicks];
  game.hold('right', seconds(1));
  expect([game.body.x, game.run.clockTicks]).toEqual(before);
});

test('two full lanterns are two choices', () => {
  const game = offered({ embers: 2 * lantern.firstEmbers + lantern.moreEachTime });
  choose(game, 'ginseng');
  game.next('offerOpened');
  game.send({ type: 'chooseOffer', index: 0 });
  game.wait(seconds(3));
  expect([game.events('offerChosen').length, game.screen]).toEqual([2, 'play']);
});

test('choosing a held card raises it, and a new one is held at level 1', () => {
  const cards = { paper_talisman: 2, prayer_beads: 5 };
  const [raised, taken] = ['paper_talisman', 'shaman_fan'].map((id) => {
    const game = offered({ cards }, { 'rules/growth.json': { offer: { choices: 99 } } });
    choose(game, id);
    return game.run.build.actives.map(({ level }) => level);
  });
  expect([raised, taken]).toEqual([
    [3, 5],
    [2, 5, 1],
  ]);
});

test('held actives are favoured', () => {
  const firsts = seeds(200).map((seed) => {
    const tuning = { 'rules/growth.json': { offer: { choices: 1, delayMs: 10 } } };
    return idsOf(offered({ seed, cards: { ...FULL_BUILD, weapon: 1, shaman_fan: 1 } }, tuning))[0];
  });
  const share = firsts.filter((id) => id === 'shaman_fan').length / firsts.length;
  expect(Math.abs(share - offer.favouredWeight / (offer.favouredWeight + 1))).toBeLessThan(0.1);
});

test('with every active slot taken, no new active is offered', () => {
  const game = offered(
    { cards: { paper_talisman: 1, ginseng: 1 } },
    { 'rules/growth.json': { slots: { actives: 1, passives: 1 } } },
  );
  expect(idsOf(game).toSorted()).toEqual(['ginseng', 'paper_talisman', 'weapon']);
});

test('a full build is offered mending or credits instead', () => {
  const [mended, paid] = ['mend', 'purse'].map((id) => {
    const game = offered({ cards: FULL_BUILD, quarters: 1 });
    expect(idsOf(game)).toEqual(['mend', 'purse', 'coins']);
    choose(game, id);
    return game.run;
  });
  expect([mended.quarters, paid.credits]).toEqual([1 + bounties.mendQuarters, bounties.purseCredits]);
});

test('each level of Ginseng adds a full heart, without mending the old ones', () => {
  const game = offered({ quarters: 1 });
  choose(game, 'ginseng');
  expect(game.run).toMatchObject({ quarters: 5, maxQuarters: 8 });
  expect(scenario('hall', { cards: { ginseng: 2 } }).run).toMatchObject({ quarters: 12, maxQuarters: 12 });
});

test.each([
  [12, 16],
  [20, 20],
])('Ginseng adds to %i quarters that came from elsewhere, up to five hearts', (quarters, after) => {
  const game = offered({ quarters });
  choose(game, 'ginseng');
  expect(game.run).toMatchObject({ quarters: after, maxQuarters: after });
});
