import { mkdtemp, readdir, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { contentHash } from '../cache.ts';
import { writeOut } from '../output.ts';
import { planAudio } from './index.ts';
import { pieceNames } from './music/pieces.ts';

async function bakeCold() {
  const folder = await mkdtemp(join(tmpdir(), 'lanternfall-audio-'));
  onTestFinished(() => rm(folder, { recursive: true }));
  const output = join(folder, 'output');
  await writeOut(await planAudio(join(folder, 'cache')), output);
  const hashOf = async (file) => [file, contentHash(await readFile(join(output, file)))];
  return Object.fromEntries(await Promise.all((await readdir(output)).map(hashOf)));
}

test('two cold bakes of the sound give the same bytes', async () => {
  const first = await bakeCold();
  expect(Object.keys(first)).toEqual(expect.arrayContaining(['effects', ...pieceNames()].map((name) => `${name}.mp3`)));
  expect(await bakeCold()).toEqual(first);
});
