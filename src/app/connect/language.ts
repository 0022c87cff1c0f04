import type { LiveLanguage } from '../../platform/language.ts';
import { pickLanguage, setPageLanguage } from '../../platform/pageLanguage.ts';
import type { Settings } from '../settings/settings.ts';

/** Keeps the game and the page in the language that the address, the setting or the browser asks for. */
export function connectLanguage(language: LiveLanguage, settings: Settings): void {
  const follow = (): void => language.switchTo(pickLanguage(settings.values.language));
  language.onSwitch(() => setPageLanguage(language.code));
  settings.changes.listen(follow);
  window.addEventListener('languagechange', follow);
}
