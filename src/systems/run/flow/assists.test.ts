import { expect, test } from 'vitest';
import { everyMonster, monsterAt, newGame, SHEATHED, scenario } from '../../../../tools/testing/index.ts';
import { NO_ASSISTS } from '../../../entities/index.ts';
import { gainHearts } from '../growth/index.ts';

const ask = (game, assists) => game.send({ type: 'setAssists', ...NO_ASSISTS, ...assists });

test('extra hearts are there from the start of a run, and leave room for all that can be earned', () => {
  const game = newGame();
  ask(game, { extraHearts: 2 });
  game.send({ type: 'startRun', seed: 'helped' });
  expect(game.run).toMatchObject({ quarters: 12, maxQuarters: 12, assists: { extraHearts: 2 } });
  gainHearts(game.play, 9);
  expect(game.run.maxQuarters).toBe(28);
});

test('they come and go during a run, which remembers the most help that it had', () => {
  const game = scenario('hall', { quarters: 1 });
  ask(game, { extraHearts: 1, speedPercent: 70 });
  expect([game.run.quarters, game.run.maxQuarters]).toEqual([5, 8]);
  ask(game, {});
  expect(game.run).toMatchObject({ quarters: 4, maxQuarters: 4, assists: { extraHearts: 1, speedPercent: 70 } });
});

test('invulnerability after a blow lasts longer', () => {
  const game = scenario(
    'hall',
    { monsters: [monsterAt('kobold', 15)] },
    { ...SHEATHED, ...everyMonster({ attackBonus: 99 }) },
  );
  ask(game, { invulnerablePercent: 200 });
  game.next('heroHurt');
  expect(game.until(() => !game.place.avatar.invulnerable)).toBe(1200);
});

test.each([{ extraHearts: 99 }, { speedPercent: 0 }, { invulnerablePercent: Number.NaN }])(
  '%j is refused',
  (assists) => {
    const game = scenario('hall');
    const { hash } = game;
    expect([ask(game, assists), game.hash]).toEqual(['noSuchChoice', hash]);
  },
);
