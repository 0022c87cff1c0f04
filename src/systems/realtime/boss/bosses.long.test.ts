/** Every boss of the acts, in its own arena. */
import { describe, expect, test } from 'vitest';
import { fly } from '../../../../tools/testing/fly.ts';
import { STURDY, scenario, seconds } from '../../../../tools/testing/index.ts';
import { SHIPPED, shipped } from '../../../../tools/testing/shipped.ts';

const BOSSES = shipped.acts.all().flatMap(({ number, bosses }) => bosses.map((boss) => [boss, number]));

function bodyBrokenWithin(ms, boss, act, build = {}) {
  const scene = { act, boss, rooms: [shipped.bosses.get(boss).arena], at: { column: 7, row: 13 }, ...STURDY, ...build };
  const game = scenario(`typical-boss-${act}`, scene, SHIPPED);
  while (game.now < ms && game.events('bossBroken').length === 0 && game.screen !== 'result') {
    fly(game, 'steady', seconds(20));
  }
  return game;
}

describe.each(BOSSES.filter(([boss]) => shipped.bosses.get(boss).arena))('%s', (boss, act) => {
  test("goes through every phase and breaks within two minutes for its act's typical build", () => {
    const game = bodyBrokenWithin(seconds(120), boss, act);
    expect(game.events('bossBroken')).toHaveLength(1);
    expect(game.events('bossEnraged')).toHaveLength(shipped.bosses.get(boss).phases.length);
  });
});
