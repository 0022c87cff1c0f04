import type { Content } from '../../content/index.ts';
import { createLanguage, languagesOf } from '../../platform/language.ts';
import { DEFAULT_LANGUAGE } from '../../platform/languageCodes.ts';
import { addLanguage, LANGUAGES, wordsOf } from '../../platform/pageLanguage.ts';

/** Offers each language that only a pack has. Its tables are already in the content, and what they lack is English. */
export function addPackLanguages(content: Content): void {
  const english = wordsOf(DEFAULT_LANGUAGE);
  for (const code of languagesOf(content).filter((each) => !LANGUAGES.includes(each))) {
    const { t, has } = createLanguage(content, code);
    function said<Lines extends Record<string, string>>(group: string, lines: Lines): Lines {
      return {
        ...lines,
        ...Object.fromEntries(
          Object.keys(lines).flatMap((key) => (has(`${group}.${key}`) ? [[key, t(`${group}.${key}`)]] : [])),
        ),
      };
    }
    const given = t('language.name');
    const name =
      given === english.language.name ? (new Intl.DisplayNames(code, { type: 'language' }).of(code) ?? code) : given;
    addLanguage(code, {
      page: said('page', english.page),
      failure: said('failure', english.failure),
      language: { name },
    });
  }
}
