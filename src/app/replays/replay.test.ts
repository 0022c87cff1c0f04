import { describe, expect, test } from 'vitest';
import { content, tuned } from '../../../tools/testing/index.ts';
import { shortReplay } from '../../../tools/testing/recording.ts';
import { hashRun } from '../../systems/index.ts';
import { packGameFile, readGameFile } from '../files/gameFile.ts';
import { Viewport } from '../view/viewport.ts';
import { HASH_EVERY_TICKS } from './chapter.ts';
import { hasOlderRules, readReplay, worldAt } from './replay.ts';
import { verify } from './verify.ts';
import { Viewer } from './viewer.ts';

const recorded = shortReplay('replayed', 3);
const slower = tuned({ 'rules/movement.json': { runSpeed: content.rules.movement.runSpeed / 2 } });

function changed(change) {
  const replay = structuredClone(recorded);
  change(replay);
  return replay;
}

describe('reading', () => {
  test('a file gives back the replay that was packed', async () => {
    expect(readReplay(content, await readGameFile(await packGameFile(recorded), 'replay'))).toEqual(recorded);
  });

  test.each([
    ['chapters', (replay) => replay.chapters.splice(0)],
    ['chapters[0].commands[0][1].type', (replay) => Object.assign(replay.chapters[0].commands[0][1], { type: 'win' })],
    ['chapters[0].commands', (replay) => replay.chapters[0].commands.reverse()],
    ['chapters[1].hashes', (replay) => Object.assign(replay.chapters[1].end, { tick: 1e12 })],
    ['chapters[0].snapshot.world.place.map', (replay) => replay.maps.pop()],
    ['last.world.run.night', (replay) => Object.assign(replay.last.world.run, { night: 99 })],
  ])('a wrong value at %s is refused by its place', (path, change) => {
    expect(() => readReplay(content, changed(change))).toThrow(
      expect.objectContaining({ cause: 'wrongShape', facts: { path } }),
    );
  });
});

describe('verifying', () => {
  test('a changed command is caught by the next hash, and only its own room differs', () => {
    const move = recorded.chapters[0].commands.findIndex(([, { direction }]) => Math.abs(direction) === 1);
    const [tick] = recorded.chapters[0].commands[move];
    const replay = changed(({ chapters }) => {
      chapters[0].commands[move][1].direction *= -1;
    });
    const { verified, differences } = verify(content, replay);
    expect([verified, differences.length]).toEqual([false, 1]);
    expect(differences[0].agreedAt).toBeLessThanOrEqual(tick);
    expect(differences[0].tick - tick).toSatisfy((late) => late > 0 && late <= HASH_EVERY_TICKS);
  });

  test('a snapshot that play does not lead to is caught, with its field', () => {
    const replay = changed(({ last }) => {
      last.world.run.kills += 100;
    });
    expect(verify(content, replay).differences).toMatchObject([{ chapter: 2, field: 'run.kills' }]);
  });

  test('a room of an older format is held to the next snapshot, and not to its hashes', () => {
    const older = changed(({ chapters }) => {
      for (const chapter of chapters) {
        chapter.snapshot.version -= 1;
        chapter.hashes.fill('0'.repeat(16));
      }
    });
    expect(verify(content, older).verified).toBe(true);
    expect(verify(slower, older).differences[0]).toMatchObject({
      tick: older.chapters[0].end.tick,
      field: expect.any(String),
    });
  });

  test('under other rules each room is still played, and says where it differs', () => {
    const { verified, olderRules, differences } = verify(slower, recorded);
    expect([verified, olderRules]).toEqual([false, true]);
    expect(differences.map(({ chapter }) => chapter)).toEqual([0, 1, 2]);
    expect(differences[0].tick).toBe(HASH_EVERY_TICKS);
  });
});

test('other words or sounds are not other rules', () => {
  const reworded = tuned({ 'strings/en/journal.json': { journal: { name: 'Diary' } } });
  expect([hasOlderRules(reworded, recorded), hasOlderRules(slower, recorded)]).toEqual([false, true]);
});

describe('watching', () => {
  const page = new Viewport();

  function watch(viewer, isDone = () => viewer.isOver) {
    const games = new Set();
    for (let frame = 0; frame < 10_000 && !isDone(); frame++) {
      viewer.advance(100, page);
      games.add(viewer.game);
    }
    return games;
  }

  test('it runs through the rooms without a cut, ends as recorded, and then plays again', () => {
    const viewer = new Viewer(content, recorded);
    viewer.speed = 8;
    expect(watch(viewer).size).toBe(1);
    expect(hashRun(viewer.game.world)).toBe(recorded.chapters[2].end.hash);
    expect([...viewer.differences, ...viewer.broken]).toEqual([]);
    viewer.togglePlaying();
    expect([viewer.isPlaying, viewer.index, viewer.game.world.tick]).toEqual([true, 0, 0]);
  });

  test('it pauses, speeds up, and takes no command from its menus', () => {
    const viewer = new Viewer(content, recorded);
    function ticksInFrame() {
      const { tick } = viewer.game.world;
      viewer.advance(100, page);
      return viewer.game.world.tick - tick;
    }
    ticksInFrame();
    expect(ticksInFrame()).toBe(10);
    viewer.speed = 4;
    expect(ticksInFrame()).toBe(40);
    viewer.togglePlaying();
    expect(ticksInFrame()).toBe(0);
    viewer.game.send({ type: 'giveUp' });
    expect(viewer.game.screen).toBe('play');
  });

  test('back starts the room again, or at its start goes to the one before', () => {
    const viewer = new Viewer(content, recorded);
    viewer.jumpTo(1);
    watch(viewer, () => viewer.game.world.tick > recorded.chapters[1].tick + 220);
    viewer.togglePlaying();
    viewer.back();
    expect(viewer.seeking).toBe(1);
    watch(viewer, () => viewer.seeking === null);
    expect(viewer.game.world).toEqual(worldAt(content, recorded, 1));
    viewer.back();
    watch(viewer, () => viewer.seeking === null);
    expect(viewer.index).toBe(0);
  });

  test('under other rules each room starts from its snapshot', () => {
    const viewer = new Viewer(slower, recorded);
    viewer.speed = 8;
    expect(watch(viewer).size).toBe(3);
    expect([...viewer.differences.keys()]).toEqual([0, 1, 2]);
  });

  test('a room that cannot be loaded is passed over', () => {
    const viewer = new Viewer(
      content,
      changed(({ chapters }) => Object.assign(chapters[1].snapshot, { world: 'torn' })),
    );
    viewer.jumpTo(1);
    expect([viewer.index, [...viewer.broken]]).toEqual([2, [1]]);
  });
});
