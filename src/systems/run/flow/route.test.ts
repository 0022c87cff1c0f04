import { expect, test } from 'vitest';
import { newGame, scenario, seeds, tuned } from '../../../../tools/testing/index.ts';
import { worldSchema } from '../../../entities/index.ts';
import { bossAhead, nextAct, regionReached } from '../../queries/index.ts';

const CHOICES = {
  'acts.json': {
    old_crypt: { regions: ['crypt', 'warrens'], bosses: ['king_slime', 'orc_warlord'] },
    orc_warrens: { regions: ['warrens', 'stronghold'] },
  },
  'bosses.json': { orc_warlord: { arena: 'stronghold-throne-room' } },
};

function started(command) {
  const game = newGame(CHOICES);
  game.send(command);
  return game;
}

function atStair(game) {
  game.place.fixtures.push({ id: 9999, kind: 'stair', x: game.body.x, y: game.body.y });
  return game;
}

test('the seed picks the boss whatever the region, and a boss with an arena is fought in it', () => {
  const met = seeds(6).flatMap((seed) => {
    const [a, b] = ['crypt', 'warrens'].map((region) => started({ type: 'startRun', seed, route: [region] }));
    expect([a, b].map(({ place }) => place.map.region)).toEqual(['crypt', 'warrens']);
    expect(a.events('actStarted')[0].boss).toBe(b.run.boss);
    return `${a.run.boss} ${a.place.map.rooms.find(({ kind }) => kind === 'boss').template}`;
  });
  expect(new Set(met)).toEqual(new Set(['king_slime crypt-slime-throne', 'orc_warlord stronghold-throne-room']));
});

test("a scenario's boss makes the entrance", () => {
  expect(scenario('boss', { boss: 'orc_warlord' }, CHOICES).next('bossAppeared').monster).toBe('orc_warlord');
});

test.each(['warrens', 'stronghold'])('the stair leads to the region that is chosen: %s', (region) => {
  const game = started({ type: 'startRun', seed: 'a', route: ['crypt'] });
  expect(game.send({ type: 'takeStair', region })).toBe('nothingInReach');
  expect(atStair(game).send({ type: 'takeStair', region: 'crypt' })).toBe('noSuchChoice');
  game.send({ type: 'takeStair', region });
  expect([game.place.map.region, game.run.route]).toEqual([region, ['crypt', region]]);
});

test("a route that is given, or the day's, leaves no choice", () => {
  const linked = atStair(started({ type: 'startRun', seed: 'a', route: ['crypt', 'stronghold'] }));
  expect(linked.send({ type: 'takeStair', region: 'warrens' })).toBe('noSuchChoice');
  linked.send({ type: 'interact' });
  expect(linked.place.map.region).toBe('stronghold');
  expect(nextAct(started({ type: 'startDaily', date: '2027-03-09' }).sim).regions).toHaveLength(1);
});

test.each([[['stronghold']], [['crypt', 'crypt']], [['crypt', 'warrens', 'stronghold', 'crypt']]])(
  'the route %j is refused',
  (route) => expect(newGame(CHOICES).send({ type: 'startRun', seed: 'a', route })).toBe('noSuchChoice'),
);

test('a save with no route or boss has the first of each', () => {
  const { content, world } = scenario('hall', { boss: 'orc_warlord' }, CHOICES).sim;
  const { run } = worldSchema.parse({ ...world, run: { ...world.run, route: undefined, boss: undefined } });
  expect([regionReached(content, run), bossAhead({ content, run })]).toEqual(['crypt', 'king_slime']);
});

test('an arena must be a boss room', () => {
  expect(() => tuned({ 'bosses.json': { king_slime: { arena: 'crypt-barrow' } } })).toThrow(
    /bosses\.json.*king_slime\.arena.*not a boss room/s,
  );
});
