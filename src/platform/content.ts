import type { CheckedContent, ContentFiles, LanguageFonts, Strings } from '../content/index.ts';
import { downloadJson, fetchFile } from './downloads.ts';

/** The content as a build splits it: what every visit needs, and the addresses of the rest. */
export interface ServedContent {
  checked: CheckedContent;
  /** The file holds the same as it is written, pack by pack, for a player's packs to be laid over. */
  firstFiles: string;
  /** The file holds each pack's scenarios, but for those of the title. */
  scenarios: { ids: string[]; url: string };
  /** The game's own languages, but for English. Each file is a `FetchedLanguage`. */
  languages: Record<string, string>;
  /** The same for the language packs. Each file has its later words too, and is stored offline only once it is used. */
  languagePacks: Record<string, string>;
  /** By language. Each file holds the tables of its `later/` folder. */
  laterWords: Record<string, string>;
  /** The file holds each pack's English tables of that folder as they are written, to check a new pack against. */
  laterFiles: string;
}

export interface FetchedLanguage {
  code: string;
  tables: Strings[];
  fonts?: LanguageFonts;
}

/** Each pack's scenarios, if this visit starts one. */
export async function fetchScenarios(served: ServedContent, failed?: () => void): Promise<ContentFiles[]> {
  return new URLSearchParams(location.search).has('scenario') ? downloadJson(served.scenarios.url, failed) : [];
}

/** The files of the packs that the game was built with, each with those of `more`. */
export async function fetchOwnFiles(
  served: ServedContent,
  more: readonly ContentFiles[],
  failed?: () => void,
): Promise<ContentFiles[]> {
  const packs = await downloadJson<ContentFiles[]>(served.firstFiles, failed);
  return packs.map((pack, index) => ({ ...pack, ...more[index] }));
}

/** What the first download lacks of a language. */
export async function fetchLanguage(
  served: ServedContent,
  code: string,
  failed?: () => void,
): Promise<FetchedLanguage> {
  const url = served.languages[code] ?? served.languagePacks[code];
  return url ? downloadJson(url, failed) : { code, tables: [] };
}

/** Null if it is a pack that fails to come, as offline before it was ever used: the game must not wait for that. */
export function fetchFirstLanguage(
  served: ServedContent,
  code: string,
  failed?: () => void,
): Promise<FetchedLanguage | null> {
  return new Promise((resolve) => {
    void fetchLanguage(served, code, code in served.languagePacks ? () => resolve(null) : failed).then(resolve);
  });
}

/** Passes a language pack through the service worker, which keeps it. */
export function keepLanguage(served: ServedContent, code: string): void {
  const url = served.languagePacks[code];
  if (url && navigator.serviceWorker?.controller) fetchFile(url).catch(() => {});
}

/** The tables of a language that nothing needs before Play. */
export async function fetchLaterWords(served: ServedContent, code: string): Promise<Strings[]> {
  const url = served.laterWords[code];
  return url ? downloadJson(url) : [];
}
