import { fetchStrings, type ServedContent } from '../../platform/content.ts';
import type { LiveLanguage } from '../../platform/language.ts';
import { pickLanguage, setPageLanguage } from '../../platform/pageLanguage.ts';
import type { Settings } from '../settings/settings.ts';

/** Keeps the game and the page in the language that the address, the setting or the browser asks for. */
export function connectLanguage(language: LiveLanguage, settings: Settings, served: ServedContent): void {
  const wanted = (): string => pickLanguage(settings.values.language);
  async function follow(): Promise<void> {
    const code = wanted();
    if (code === language.code) return;
    language.add(code, await fetchStrings(served, code));
    // The player may have chosen again meanwhile.
    if (code === wanted()) language.switchTo(code);
  }
  language.onSwitch(() => setPageLanguage(language.code));
  settings.changes.listen(follow);
  window.addEventListener('languagechange', follow);
}
