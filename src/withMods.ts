// Loaded only when a visit has packs.
import served from 'virtual:content';
import { forgetHang, mayHaveHung, watchForHang } from './app/mods/hangGuard.ts';
import { addPackLanguages } from './app/mods/languages.ts';
import { type StartedMods, startMods } from './app/mods/start.ts';
import type { Content, ContentFiles } from './content/index.ts';
import { type FetchedLanguage, fetchLaterWords } from './platform/content.ts';
import { createLanguage } from './platform/language.ts';
import { DEFAULT_LANGUAGE } from './platform/languageCodes.ts';
import { restartWith } from './platform/modList.ts';
import { pickLanguage, savedLanguage, setPageLanguage } from './platform/pageLanguage.ts';
import { askAfterHang } from './ui/mods/AfterHang.tsx';

export async function withMods(
  own: Content,
  ownFiles: ContentFiles[],
  spoken: FetchedLanguage | null,
): Promise<StartedMods> {
  if (mayHaveHung()) {
    const language = createLanguage(own, document.documentElement.lang);
    if (spoken) language.add(spoken.code, spoken.tables);
    for (const code of new Set([language.code, DEFAULT_LANGUAGE]))
      language.add(code, await fetchLaterWords(served, code));
    const mods = await askAfterHang(language);
    forgetHang();
    restartWith(mods);
    // This page is on its way out.
    return new Promise(() => {});
  }
  watchForHang();
  const mods = await startMods(served, own, ownFiles);
  addPackLanguages(mods.content);
  setPageLanguage(pickLanguage(savedLanguage()));
  return mods;
}
