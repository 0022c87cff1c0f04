import './language.css';
import { AUTOMATIC } from '../../platform/languageCodes.ts';
import {
  browserLanguage,
  chosenLanguage,
  dropLanguageFromAddress,
  LANGUAGES,
  wordsOf,
} from '../../platform/pageLanguage.ts';
import { useUi, useWatch } from '../context.ts';
import { Choice } from '../parts/Choice.tsx';

/** Each language is named in itself, for a player who cannot read the one that is on. */
export function LanguageTab() {
  const { t, settings } = useUi();
  const chosen = useWatch(() => chosenLanguage(settings.values.language) ?? AUTOMATIC);
  function choose(language: string): void {
    dropLanguageFromAddress();
    settings.change({ language });
  }
  return (
    <Choice
      name={t('language.tab')}
      class="languages"
      options={[AUTOMATIC, ...LANGUAGES]}
      chosen={chosen}
      onChoose={choose}
    >
      {(code) =>
        code === AUTOMATIC ? (
          <>
            <b>{t('language.automatic')}</b>
            <small>{t('language.followsBrowser', { name: wordsOf(browserLanguage()).language.name })}</small>
          </>
        ) : (
          <b lang={code}>{wordsOf(code).language.name}</b>
        )
      }
    </Choice>
  );
}
