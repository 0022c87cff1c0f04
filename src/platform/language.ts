import { createInstance } from 'i18next';
import type { Content } from '../content/index.ts';

export const DEFAULT_LANGUAGE = 'en';

export interface Language {
  /** The text for a key. `count` picks the plural; values are put in as they are, never as markup or keys. */
  t(key: string, params?: Record<string, string | number>): string;
}

/** A table's id is its language and its name, as in `en/ui`. */
function languageOf(table: string): string {
  return table.slice(0, table.indexOf('/'));
}

export function languagesOf(content: Content): string[] {
  return [...new Set(content.strings.ids().map(languageOf))];
}

/** Merges each language's tables into one. What `lang` lacks is said in English. */
export function createLanguage(content: Content, lang: string): Language {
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
  for (const [table, strings] of content.strings.entries()) {
    i18n.addResourceBundle(languageOf(table), 'translation', strings, true, true);
  }
  return {
    t: (key, params = {}) =>
      i18n.t(key, typeof params.count === 'number' ? { count: params.count, replace: params } : { replace: params }),
  };
}
