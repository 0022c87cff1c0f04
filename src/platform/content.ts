import type { ContentFiles, Strings } from '../content/index.ts';
import { download } from './downloads.ts';

/** The content as a build splits it: what every visit needs, and the addresses of the rest. */
export interface ServedContent {
  packs: ContentFiles[];
  /** The file holds each pack's scenarios, but for those of the title. */
  scenarios: { ids: string[]; url: string };
  /** By language, but for English. Each file holds that language's tables. */
  languages: Record<string, string>;
  /** By language. Each file holds the tables of its `later/` folder. */
  laterWords: Record<string, string>;
  /** The file holds each pack's English tables of that folder as they are written, to check a new pack against. */
  laterFiles: string;
}

function downloadJson<Value>(url: string, failed = (): void => {}): Promise<Value> {
  return download(url, { read: async (file) => JSON.parse(await file.text()), failed });
}

/** The files of the packs that the game was built with. */
export async function fetchOwnFiles(
  served: ServedContent,
  { scenarios, failed }: { scenarios: boolean; failed?(): void },
): Promise<ContentFiles[]> {
  const more = scenarios ? await downloadJson<ContentFiles[]>(served.scenarios.url, failed) : [];
  return served.packs.map((pack, index) => ({ ...pack, ...more[index] }));
}

/** The tables of a language that the first download lacks. */
export async function fetchStrings(served: ServedContent, code: string, failed?: () => void): Promise<Strings[]> {
  const url = served.languages[code];
  return url ? downloadJson(url, failed) : [];
}

/** The tables of a language that nothing needs before Play. */
export async function fetchLaterWords(served: ServedContent, code: string): Promise<Strings[]> {
  const url = served.laterWords[code];
  return url ? downloadJson(url) : [];
}
