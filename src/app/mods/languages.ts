import type { Content } from '../../content/index.ts';
import { languagesOf } from '../../platform/language.ts';
import { LANGUAGES } from '../../platform/pageLanguage.ts';

/** Offers each language that only a mod has. Its tables are already in the content, and what they lack is English. */
export function addPackLanguages(content: Content): void {
  LANGUAGES.push(...languagesOf(content).filter((code) => !LANGUAGES.includes(code)));
}
