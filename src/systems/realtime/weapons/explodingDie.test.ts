import { expect, test } from 'vitest';
import { DUMMIES, monsterAt, scenario, seconds } from '../../../../tools/testing/index.ts';

test('a 20 on the weapon fires every active at once, and no other roll does', () => {
  const cards = { paper_talisman: 1, thunder_rod: 1 };
  const game = scenario('hall', { cards, monsters: [monsterAt('ogre', 15, 1e6)] }, DUMMIES);
  game.wait(10);
  const { actives } = game.run.build;
  const started = game.log.length;
  game.until(() => {
    for (const held of actives) held.cooldownTicks = 1000;
    // Blows would push it out of reach.
    game.place.monsters[0].body.x = game.body.x + 32;
    return game.events('dieExploded').length === 2;
  }, seconds(600));
  const twenties = game.events('attackRolled').filter(({ roll }) => roll >= 20);
  expect(game.events('dieExploded')).toMatchObject(twenties.map(({ t, roll }) => ({ t, roll })));
  const fired = game.log.slice(started).filter(({ type }) => type === 'activeFired');
  expect(fired).toMatchObject(twenties.flatMap(({ t }) => Object.keys(cards).map((card) => ({ t, card }))));
});
