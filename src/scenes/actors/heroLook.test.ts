import { expect, test } from 'vitest';
import { readManifest } from '../../../tools/bake/art/baked.ts';
import { atTable } from '../../../tools/testing/table.ts';
import { Game } from '../../app/game.ts';
import { rigOfHero } from './heroLook.ts';

test('a hero who was first painted before the hat had loaded gets the true height in a duel', () => {
  const [game, art] = [new Game(atTable().sim), readManifest()];
  const hat = 'heroes/hat/knight';
  const { height } = art.rigs[hat];
  const sheets = art.packs[hat];
  delete art.packs[hat];
  art.rigs[hat].height = 500;
  const guessed = rigOfHero({ game, art }).height;

  art.packs[hat] = sheets;
  art.rigs[hat].height = height;
  expect(guessed).toBe(500);
  expect(rigOfHero({ game, art }).height).toBeLessThan(100);
});
