import { writeFile } from 'node:fs/promises';
import { packGameFile } from '../../src/app/files/gameFile.ts';
import { recordRun } from '../runs/recording.ts';
import { content } from '../testing/content.ts';
import { COMMITTED, pathOf } from './runs.ts';

for (const [name, run] of Object.entries(COMMITTED)) {
  await writeFile(pathOf(name), await packGameFile(recordRun(content, run)));
  console.log(pathOf(name));
}
