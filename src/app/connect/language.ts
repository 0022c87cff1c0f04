import type { Content, LanguageFonts } from '../../content/index.ts';
import {
  type FetchedLanguage,
  fetchLanguage,
  fetchLaterWords,
  keepLanguage,
  type ServedContent,
} from '../../platform/content.ts';
import { createLanguage, type LiveLanguage } from '../../platform/language.ts';
import { DEFAULT_LANGUAGE } from '../../platform/languageCodes.ts';
import { learnWords, pickLanguage, setPageLanguage } from '../../platform/pageLanguage.ts';
import { LaterWords } from '../laterWords.ts';
import type { Settings } from '../settings/settings.ts';

/** The page's styles put these after the game's own fonts, and the canvas follows the styles. */
function setFonts(fonts: LanguageFonts | undefined): void {
  for (const style of ['sans', 'serif'] as const) {
    const families = (fonts?.[style] ?? fonts?.sans ?? []).map((family) => `"${family}"`);
    document.documentElement.style.setProperty(`--language-${style}`, families.join());
  }
}

/**
 * Keeps the game and the page in the language that the address, the setting or the browser asks for. `first` is the one
 * that was fetched for the start. Without it the game begins in English, and changes when it comes.
 */
export function connectLanguage(
  content: Content,
  first: FetchedLanguage | null,
  settings: Settings,
  served: ServedContent,
): { language: LiveLanguage; laterWords: LaterWords } {
  // A mod may have brought the language that is wanted.
  const language = createLanguage(content, first ? document.documentElement.lang : DEFAULT_LANGUAGE);
  const laterWords = new LaterWords(language, (code) => fetchLaterWords(served, code));
  const fonts = new Map(content.packs.map((pack) => [pack.language?.code, pack.language?.fonts]));
  const wanted = (): string => pickLanguage(settings.values.language);
  const keep = (): void => keepLanguage(served, language.code);
  function take(fetched: FetchedLanguage): void {
    language.add(fetched.code, fetched.tables);
    fonts.set(fetched.code, fonts.get(fetched.code) ?? fetched.fonts);
  }
  function dress(): void {
    learnWords(language.code, language.t);
    setPageLanguage(language.code);
    setFonts(fonts.get(language.code));
  }
  async function follow(): Promise<void> {
    const code = wanted();
    if (code === language.code) return;
    take(await fetchLanguage(served, code));
    await laterWords.prepare(code);
    // The player may have chosen again meanwhile.
    if (code === wanted()) language.switchTo(code);
  }
  if (first) take(first);
  else void follow();
  dress();
  language.onSwitch(dress);
  settings.changes.listen(follow);
  window.addEventListener('languagechange', follow);
  // On a first visit a language comes before there is a worker to keep it.
  language.onSwitch(keep);
  navigator.serviceWorker?.addEventListener('controllerchange', keep);
  return { language, laterWords };
}
