import { expect, test } from 'vitest';
import { content, scenario } from '../../../tools/testing/index.ts';
import { SHIPPED, shipped } from '../../../tools/testing/shipped.ts';
import { createPilot } from '../../bots/index.ts';
import { createWorld } from '../../entities/index.ts';
import { createSim, hashWorld, step } from '../../systems/index.ts';
import { checkWorld } from './checkWorld.ts';

// Refusing a sound world would cost a player everything, so these look at many.
function expectSound(world, against = content) {
  expect(hashWorld(checkWorld(against, JSON.parse(JSON.stringify(world))))).toBe(hashWorld(world));
}

test.each(shipped.scenarios.ids())('the scenario %s is sound', (name) => {
  const game = scenario(name, {}, SHIPPED);
  game.wait(2500);
  expectSound(game.world, shipped);
});

test("a bot's run is sound on every screen and in every room", () => {
  const sim = createSim(content, createWorld({ seed: 'sound', guest: false }));
  const pilot = createPilot(content, 'skilled', 'sound');
  const worthChecking = new Set(['roomSealed', 'offerOpened', 'duelStarted', 'duelWon', 'heroDied', 'runEnded']);
  const checked = new Set();
  step(sim, [{ type: 'startRun', seed: 'sound' }]);
  while (sim.world.run && sim.world.tick < 100_000) {
    const event = step(sim, pilot(sim.world)).find(({ type }) => worthChecking.has(type));
    if (!event) continue;
    expectSound(sim.world);
    checked.add(event.type);
  }
  expectSound(sim.world);
  expect([...checked]).toEqual(expect.arrayContaining(['roomSealed', 'offerOpened', 'duelStarted']));
});

test.each([
  ['a run with no place', (world) => Object.assign(world, { place: null }), /no place/],
  ['a missing hero', (world) => Object.assign(world.home, { heroId: 99 }), /no hero/],
  ['a missing part of home', (world) => delete world.home.nightsOpen, /nightsOpen/],
  ['a fence underground', ({ place }) => place.map.rows.push(place.map.rows.pop().replace('#', '|')), /tile/],
  ['a room that is not there', (world) => Object.assign(world.place, { roomId: 40 }), /no room 40/],
  ['a hero off the map', (world) => Object.assign(world.place.avatar.body, { x: 1e6 }), /off the map/],
  ['a level past the last', (world) => Object.assign(world.run.build, { weaponLevel: 99 }), /weaponLevel/],
  ['a debt', (world) => Object.assign(world.home, { bank: -1 }), /home\.bank/],
  ['an unknown monster', (world) => Object.assign(world.place.monsters[0], { kind: 'moth' }), /"moth"/],
  ['an unknown card', (world) => world.run.build.deck.push({ id: 'joker', upgraded: false }), /"joker"/],
  ['an unknown relic', (world) => world.run.build.relics.push('grail'), /"grail"/],
])('%s is refused with its cause', (_, spoil, cause) => {
  const { world } = scenario('bestiary');
  spoil(world);
  expect(() => checkWorld(content, world)).toThrow(cause);
});
