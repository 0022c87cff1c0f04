import { beforeEach, expect, test } from 'vitest';
import { scenario } from '../../../tools/testing/index.ts';
import { emptyStorage } from '../../../tools/testing/storage.ts';
import { connectAssists } from '../connect/assists.ts';
import { Game } from '../game.ts';
import { Notices } from '../saves/notices.ts';
import { comfortOf } from './comfort.ts';
import { Settings } from './settings.ts';

beforeEach(() => {
  emptyStorage();
});

function connected(assists) {
  const game = new Game(scenario('hall').sim);
  const settings = new Settings(new Notices());
  const sent = [];
  settings.change({ assists });
  game.commands.listen((command) => sent.push(command));
  connectAssists(game, settings);
  return { game, settings, sent };
}

test('assists are sent only when they differ, and a step that is not offered is left out', () => {
  const { game, settings, sent } = connected({ extraHearts: 99 });
  expect(sent).toEqual([]);
  settings.change({ assists: { extraHearts: 2, speedPercent: 0 } });
  settings.change({ liveRolls: true });
  expect(sent).toEqual([{ type: 'setAssists', extraHearts: 2, speedPercent: 100, invulnerablePercent: 100 }]);
  expect(game.world.run.assists.extraHearts).toBe(2);
});

test("game speed multiplies with a bot's and a duel's", () => {
  const { clock } = connected({ speedPercent: 50 }).game;
  clock.speed = 4;
  clock.advance(0, true);
  expect(clock.advance(100, true, 3)).toBe(60);
});

test("motion and shake follow the device's wish until the player chooses", () => {
  const { comfort } = new Settings(new Notices()).values;
  expect(comfortOf(comfort, false)).toMatchObject({ reducedMotion: false, noShake: false });
  expect(comfortOf(comfort, true)).toMatchObject({ reducedMotion: true, noShake: true });
  expect(comfortOf({ ...comfort, noShake: false }, true)).toMatchObject({ reducedMotion: true, noShake: false });
  expect(comfortOf({ ...comfort, reducedMotion: false }, true)).toMatchObject({ reducedMotion: false, noShake: false });
});
