import { contentError } from '../content/index.ts';

/** A pack is a stranger's data. Past any of these it is refused before the work is done. docs/mods.md lists them. */
export const LIMITS = {
  zipMegabytes: 32,
  unpackedMegabytes: 64,
  files: 2000,
  folderDepth: 8,
  /** Of one file that people edit, and of all of a pack's content files, which are read at every start. */
  textMegabytes: 4,
  lineCharacters: 2000,
  drawing: { kilobytes: 500, depth: 32, shapes: 20_000, parts: 32, texelsAcross: 2040, filteredMegatexels: 150 },
  backdropTexelsAcross: 4096,
  megatexels: 64,
  recordingMegabytes: { sounds: 2, music: 8 },
  /** Of recordings; and of the work in a page, as a pack is added. */
  seconds: { sound: 10, allSounds: 300, music: 240, trial: 60, drawing: 120 },
  packs: 20,
} as const;

export const MEGABYTE = 1_000_000;

export function checkZipSize(source: string, bytes: number): void {
  if (bytes <= LIMITS.zipMegabytes * MEGABYTE) return;
  throw contentError(source, 'whole file', `it is larger than the limit of ${LIMITS.zipMegabytes} MB`);
}
