import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readGameFile } from '../../src/app/files/gameFile.ts';
import { readReplay } from '../../src/app/replays/replay.ts';
import { verify } from '../../src/app/replays/verify.ts';
import { content } from '../testing/index.ts';
import { COMMITTED, pathOf } from './runs.ts';

test.each(Object.keys(COMMITTED))('%s plays as it was recorded', async (name) => {
  const replay = readReplay(content, await readGameFile(readFileSync(pathOf(name)), 'replay'));
  expect(verify(content, replay).differences, 'If the rules were meant to change, run: npm run replays').toEqual([]);
});
