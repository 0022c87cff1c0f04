import { expect, test } from 'vitest';
import { FileRefusal, headerOf, packGameFile, readGameFile } from '../../src/app/files/gameFile.ts';
import { readProgress } from '../../src/app/progress/progressFile.ts';
import { readReplay } from '../../src/app/replays/replay.ts';
import { resultOf } from '../../src/app/replays/result.ts';
import { verify } from '../../src/app/replays/verify.ts';
import { CommandLog } from '../../src/app/saves/commandLog.ts';
import { readRecord, recordOf } from '../../src/app/saves/record.ts';
import { settingsSchema } from '../../src/app/settings/settings.ts';
import { writeLocal } from '../../src/platform/storage/index.ts';
import { pick } from '../../src/rules/rng.ts';
import { content, scenario } from '../testing/index.ts';
import { Recorded } from '../testing/recording.ts';
import { emptyStorage } from '../testing/storage.ts';
import { failuresOf, unlessRefused } from './cases.ts';
import { mutatorOf } from './mutateData.ts';
import { mutateBytes, mutateText } from './mutateText.ts';

const COMMANDS = [
  { type: 'move', direction: 1 },
  { type: 'jump', held: true },
  { type: 'useItem', index: 0 },
  { type: 'unequip', slot: 'chest' },
  { type: 'setHabit', habit: 'auto_eat', on: false },
  { type: 'warp', room: 1 },
];

const { world } = scenario('wilds');

function shortRun() {
  const recorded = new Recorded();
  recorded.game.send({ type: 'startRun', seed: 'fuzz' });
  for (const command of [...COMMANDS, { type: 'giveUp' }]) {
    recorded.play(100);
    recorded.game.send(command);
  }
  return recorded.finished[0];
}

/** Spoils a file in its data, in its text or in its packed bytes. */
function spoilerOf(file) {
  const mutate = mutatorOf([file]);
  const packing = packGameFile(file);
  const ways = [
    (rng) => Buffer.from(JSON.stringify(mutate(rng).data)),
    (rng) => Buffer.from(mutateText(rng, JSON.stringify(file))),
    async (rng) => mutateBytes(rng, await packing),
  ];
  return (rng) => pick(rng, ways)(rng);
}

async function expectCleanRefusals(name, cases, read) {
  let refused = 0;
  const failures = await failuresOf(name, cases, async (rng) => {
    if ((await unlessRefused(FileRefusal, () => read(rng))) === null) refused++;
  });
  expect(failures).toEqual([]);
  expect(refused).toBeGreaterThan(0);
}

test('a spoilt record is read or cleanly refused', async () => {
  const record = recordOf(world, '');
  const mutate = mutatorOf([record]);
  await expectCleanRefusals('record', 40, (rng) =>
    readRecord(
      content,
      pick(rng, [
        mutate(rng).data,
        { ...record, world: mutateText(rng, record.world) },
        { ...record, run: mutateText(rng, record.run) },
      ]),
    ),
  );
});

test('a spoilt command log is played or passed over, and never touches its record', async () => {
  emptyStorage();
  const mutate = mutatorOf([{ commands: COMMANDS.map((command, at) => [world.tick + at, command]), tick: 10 }]);
  const before = JSON.stringify(world);
  await expectCleanRefusals('journal', 20, (rng) => {
    writeLocal('journal/player/id', mutate(rng).data);
    return new CommandLog('player').catchUp(content, 'id', { world, change: 'none' });
  });
  expect(JSON.stringify(world)).toBe(before);
});

test('a spoilt progress file is read or cleanly refused', async () => {
  const spoil = spoilerOf({
    ...headerOf('progress'),
    exportedAt: new Date(0).toISOString(),
    saves: { player: { origin: '', world }, guest: null },
    settings: settingsSchema.parse({}),
    history: [
      {
        entry: {
          ...resultOf(content, world),
          id: 'a',
          filedAt: new Date(0).toISOString(),
          isImported: false,
          isPinned: false,
          hasReplay: true,
        },
        replay: 'AAAA',
      },
    ],
  });
  await expectCleanRefusals('progress', 40, async (rng) =>
    readProgress(content, await readGameFile(await spoil(rng), 'progress')),
  );
});

test('a spoilt replay is cleanly refused, or else plays to a verdict', async () => {
  const spoil = spoilerOf(shortRun());
  await expectCleanRefusals('replay', 30, async (rng) =>
    verify(content, readReplay(content, await readGameFile(await spoil(rng), 'replay'))),
  );
});
