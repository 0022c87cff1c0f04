import { createInstance } from 'i18next';
import type { Content, Strings } from '../content/index.ts';
import { PARTICLE_PAIRS, withParticle } from './koreanParticles.ts';
import { DEFAULT_LANGUAGE } from './languageCodes.ts';

/** The HUD asks for the same few lines on every frame, and a look-up is dear. */
const MOST_REMEMBERED = 500;

export interface Language {
  /** The text for a key. `count` picks the plural; values are put in as they are, never as markup or keys. */
  t(key: string, params?: Record<string, string | number | readonly string[]>): string;
  has(key: string): boolean;
}

/** A language that can be switched. `t` stays the same function, so whoever holds it follows. */
export interface LiveLanguage extends Language {
  readonly code: string;
  /** Takes in tables that were not in the first download. */
  add(code: string, tables: readonly Strings[]): void;
  switchTo(code: string): void;
  /** Calls back after each switch. */
  onSwitch(listener: () => void): void;
  /** Every character that its tables use. */
  characters(): string;
}

/** A table's id is its language and its name, as in `en/ui`. */
export function languageOf(table: string): string {
  return table.slice(0, table.indexOf('/'));
}

export function languagesOf(content: Content): string[] {
  return [...new Set(content.strings.ids().map(languageOf))];
}

/** Merges each language's tables into one. What `lang` lacks is said in English. */
export function createLanguage(content: Content, lang: string): LiveLanguage {
  const i18n = createInstance();
  i18n.init({
    lng: lang,
    fallbackLng: DEFAULT_LANGUAGE,
    resources: {},
    initAsync: false,
    interpolation: { escapeValue: false },
    saveMissing: true,
    missingKeyHandler: (_languages, _namespace, key) => console.warn(`The language table has no "${key}".`),
  });
  for (const pair of PARTICLE_PAIRS) i18n.services.formatter?.add(pair, (value) => withParticle(String(value), pair));
  const said = new Map<string, string>();
  /** What is fetched later is the game's own, so it gives way to the content, which has the packs' lines. */
  function add(code: string, tables: readonly Strings[], overwrites = false): void {
    for (const table of tables) i18n.addResourceBundle(code, 'translation', table, true, overwrites);
    said.clear();
  }
  for (const [table, strings] of content.strings.entries()) add(languageOf(table), [strings], true);
  function translate(key: string, params: Parameters<Language['t']>[1] = {}): string {
    const { count } = params;
    // Korean has no singular, yet words a lone blow otherwise than several: so `key_1` is tried before the plurals.
    return i18n.t(key, { ...(typeof count === 'number' && { count, context: String(count) }), replace: params });
  }
  return {
    add,
    t(key, params) {
      const asked = JSON.stringify([i18n.language, key, params]);
      const text = said.get(asked) ?? translate(key, params);
      if (said.size >= MOST_REMEMBERED) said.clear();
      said.set(asked, text);
      return text;
    },
    has: (key) => i18n.exists(key),
    get code() {
      return i18n.language;
    },
    switchTo(code) {
      if (code !== i18n.language) i18n.changeLanguage(code);
    },
    onSwitch: (listener) => i18n.on('languageChanged', listener),
    characters: () => [...new Set(JSON.stringify(i18n.getDataByLanguage(i18n.language)))].join(''),
  };
}
