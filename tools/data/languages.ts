import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { type ContentFiles, contentError, PACK_FILE } from '../../src/content/index.ts';
import { type Pack, readPack } from '../../src/packs/pack.ts';
import type { Translation } from '../../src/packs/translation.ts';
import { ROOT } from '../root.ts';
import { entriesOfPack } from './entries.ts';
import { printWarning } from './text.ts';

/** The language packs that ship with the game, each in a folder named by its code. */
export const LANGUAGES_DIR = join(ROOT, 'languages');

export function shippedCodes(): string[] {
  if (!existsSync(LANGUAGES_DIR)) return [];
  return readdirSync(LANGUAGES_DIR).filter((code) => existsSync(join(LANGUAGES_DIR, code, PACK_FILE)));
}

/** With only the lines that fit the English of `earlier`. Throws a `ContentError`. */
export function readShippedLanguage(code: string, earlier: readonly ContentFiles[]): Pack {
  const source = `languages/${code}`;
  const warn = (message: string): void => printWarning(`${source}: ${message}`);
  const pack = readPack(source, entriesOfPack(join(LANGUAGES_DIR, code)), earlier, warn);
  if (pack.info.language?.code === code) return pack;
  throw contentError(`${source}/${PACK_FILE}`, 'language.code', `expected "${code}", as its folder is named`);
}

/** What `--json` prints. */
export function reportOf({ fingerprints: _, ...report }: Translation): Omit<Translation, 'fingerprints'> {
  return report;
}

/** Names at most `most` lines of each kind. */
export function describeTranslation(translation: Translation, most = Number.POSITIVE_INFINITY): string {
  const { code, lines, missing, changed, broken, unused, unrecorded } = translation;
  const lists = {
    missing,
    'English has changed': changed,
    broken: broken.map(({ key, cause }) => `${key}: ${cause}`),
    'not in English': unused,
  };
  const inEnglish = missing.length + changed.length + broken.length;
  return [
    `Language ${code}: ${lines - inEnglish} of ${lines} lines.${inEnglish > 0 ? ' The rest are said in English.' : ''}`,
    ...Object.entries(lists).flatMap(([kind, keys]) => [
      ...keys.slice(0, most).map((key) => `  ${kind}: ${key}`),
      ...(keys.length > most ? [`  ${kind}: … and ${keys.length - most} more, which --json lists`] : []),
    ]),
    ...(unrecorded.length > 0 ? [`  not recorded: ${unrecorded.length}, which "translated" records`] : []),
  ].join('\n');
}
