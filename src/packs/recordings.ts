import { contentError } from '../content/index.ts';
import type { Warn } from './contentFiles.ts';
import type { Entry } from './entries.ts';
import { LIMITS, MEGABYTE } from './limits.ts';

/** A pack's sound or piece of music. */
export interface Recording {
  /** Its path in lower case and without the ending, as in `sounds/cards/moon_cut`. */
  name: string;
  file: string;
  bytes: Uint8Array;
}

/** How a file of each format begins. */
const FORMATS = new Map([
  ['mp3', /^(ID3|\xff)/],
  ['ogg', /^OggS/],
  ['wav', /^RIFF/],
]);

export function readRecordings(named: ReadonlyMap<string, Entry>, warn: Warn): Recording[] {
  return [...named].flatMap(([path, { path: file, size, read }]) => {
    const [, name = '', format = ''] = /^(.*)\.(\w+)$/.exec(path.toLowerCase()) ?? [];
    const start = FORMATS.get(format);
    if (!start) {
      warn(`${file} is not read: a sound or a piece of music is an .mp3, .ogg or .wav file`);
      return [];
    }
    const most = LIMITS.recordingMegabytes[name.startsWith('music/') ? 'music' : 'sounds'];
    if (size > most * MEGABYTE) throw contentError(file, 'whole file', `it is larger than the limit of ${most} MB`);
    const bytes = read();
    if (start.test(String.fromCharCode(...bytes.subarray(0, 4)))) return { name, file, bytes };
    throw contentError(file, 'whole file', `it is named .${format}, but holds something else`);
  });
}
