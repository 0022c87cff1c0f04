/** Every boss of the acts, in its own arena, against its act's typical build. */
import { describe, expect, test } from 'vitest';
import { STURDY, scenario, seconds, seeds } from '../../../../tools/testing/index.ts';
import { SHIPPED, shipped } from '../../../../tools/testing/shipped.ts';
import { createPilot, redealt } from '../../../bots/index.ts';
import { step } from '../../index.ts';

const BOSSES = shipped.acts.all().flatMap(({ number, bosses }) => bosses.map((boss) => [boss, number]));
const FIVE_HEARTS = { quarters: 20 };

/** The steady bot plays until the event comes, the hero falls or the time is up. */
function fightUntil(type, ms, boss, act, seed, hero) {
  const name = `typical-boss-${act}`;
  const build = seed ? redealt(shipped, shipped.scenarios.get(name), seed) : {};
  const place = { act, boss, rooms: [shipped.bosses.get(boss).arena], at: { column: 7, row: 13 } };
  const game = scenario(name, { ...build, ...place, ...hero }, SHIPPED);
  const pilot = createPilot(game.sim.content, 'steady', seed ?? boss, act);
  while (game.now < ms && !game.run.ending) {
    const events = step(game.sim, pilot(game.world));
    game.log.push(...events);
    if (events.some((event) => event.type === type)) break;
  }
  return game;
}

describe.each(BOSSES)('%s', (boss, act) => {
  test('goes through every phase and breaks within two minutes', () => {
    const game = fightUntil('bossBroken', seconds(120), boss, act, null, STURDY);
    expect(game.events('bossBroken')).toHaveLength(1);
    expect(game.events('bossEnraged')).toHaveLength(shipped.bosses.get(boss).phases.length);
  });

  test.each(seeds(4))('breaks within two minutes for the cards dealt by %s', (seed) => {
    expect(fightUntil('bossBroken', seconds(120), boss, act, seed, STURDY).events('bossBroken')).toHaveLength(1);
  });
});

// The aim is 60 to 75%. Twenty fights can only tell that from a wall or a walkover.
test.each(BOSSES.filter(([, act]) => act >= 3))('%s is beaten in 9 to 18 fights of 20', (boss, act) => {
  const wins = seeds(20).filter(
    (seed) => fightUntil('bossBeaten', seconds(400), boss, act, seed, FIVE_HEARTS).events('bossBeaten').length > 0,
  );
  expect(wins.length).toBeGreaterThanOrEqual(9);
  expect(wins.length).toBeLessThanOrEqual(18);
});
