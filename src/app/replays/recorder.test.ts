import { expect, test } from 'vitest';
import { content, scenario, seconds } from '../../../tools/testing/index.ts';
import { Recorded, shortReplay } from '../../../tools/testing/recording.ts';
import { createPilot } from '../../bots/index.ts';
import { hashRun } from '../../systems/index.ts';
import { Game } from '../game.ts';
import { worldAt } from './replay.ts';
import { verify } from './verify.ts';

test('a run has a chapter for each room, its map once, and plays back to the same end', () => {
  const replay = shortReplay('recorded', 4);
  const rooms = replay.chapters.map(({ room }) => room);
  expect(new Set(rooms).size).toBe(4);
  expect(replay.maps).toHaveLength(1);
  expect(replay.chapters.map((_, index) => worldAt(content, replay, index).place.roomId)).toEqual(rooms);
  expect(verify(content, replay)).toEqual({
    verified: true,
    outcome: 'died',
    hash: hashRun(worldAt(content, replay, 4)),
    differences: [],
    gaps: 0,
    olderRules: false,
    unplayable: [],
  });
});

test('commands that are refused, or come in a pause, are played back too', () => {
  const recorded = new Recorded();
  const { game, recorder } = recorded;
  game.send({ type: 'startRun', seed: 'fuzzed' });
  game.pilot = createPilot(content, 'random', 'fuzzed');
  recorded.play(seconds(5));
  game.setPaused(true);
  game.send({ type: 'setHabit', habit: 'auto_eat', on: false });
  const replay = JSON.parse(JSON.stringify(recorder.current()));
  expect(verify(content, replay)).toMatchObject({ verified: true, outcome: 'unfinished', hash: hashRun(game.world) });
});

test('a run that is started from the last one’s result is a recording of its own', () => {
  const recorded = new Recorded();
  for (const seed of ['first', 'second']) {
    recorded.game.send({ type: 'startRun', seed });
    recorded.play(seconds(1));
    recorded.game.send({ type: 'giveUp' });
  }
  expect(recorded.finished.map((replay) => worldAt(content, replay, 0).run.seed)).toEqual(['first', 'second']);
  expect(recorded.finished.map((replay) => verify(content, replay).verified)).toEqual([true, true]);
  expect(recorded.recorder.current()).toBeNull();
});

test('a trip to the Wilds has a chapter a minute', () => {
  const { sim } = scenario('wilds', { metres: 5, hero: { maxHp: 999 }, quarters: 999 });
  const recorded = new Recorded(new Game(sim));
  recorded.play(seconds(70));
  recorded.game.send({ type: 'giveUp' });
  const [replay] = recorded.finished;
  expect(replay.chapters).toHaveLength(2);
  expect(verify(content, replay).verified).toBe(true);
});

test('a step out of the village and back is no run', () => {
  const recorded = new Recorded(new Game(scenario('wilds', { metres: 1 }).sim));
  recorded.game.send({ type: 'move', direction: -1 });
  recorded.play(seconds(1));
  expect([recorded.game.world.run, recorded.finished, recorded.recorder.current()]).toEqual([null, [], null]);
});
