import './language.css';
import type { Content, PackInfo } from '../../content/index.ts';
import { AUTOMATIC, PSEUDO_LANGUAGE } from '../../platform/languageCodes.ts';
import {
  browserLanguage,
  chosenLanguage,
  dropLanguageFromAddress,
  LANGUAGES,
  ownNameOf,
} from '../../platform/pageLanguage.ts';
import { useUi, useWatch } from '../context.ts';
import { Choice } from '../parts/Choice.tsx';

const SHIPPED = Object.values(import.meta.glob<PackInfo>('/languages/*/pack.json', { eager: true, import: 'default' }));

const declaring = (code: string, packs: readonly PackInfo[]): PackInfo | undefined =>
  packs.findLast(({ language }) => language?.code === code);

function nameOf(code: string, { strings }: Content): string {
  const group = strings.find(`${code}/language`)?.language;
  const written = typeof group === 'object' && typeof group.name === 'string' ? group.name : undefined;
  const known = ownNameOf(code) ?? declaring(code, SHIPPED)?.name ?? written;
  return known ?? new Intl.DisplayNames(code, { type: 'language' }).of(code) ?? code;
}

/** Each language is named in itself, for a player who cannot read the one that is on. */
export function LanguageTab() {
  const { t, settings, game } = useUi();
  const { content } = game;
  const chosen = useWatch(() => chosenLanguage(settings.values.language) ?? AUTOMATIC);
  const offered = LANGUAGES.filter((code) => code !== PSEUDO_LANGUAGE || code === chosen);
  function choose(language: string): void {
    dropLanguageFromAddress();
    settings.change({ language });
  }
  return (
    <Choice
      name={t('language.tab')}
      class="languages"
      options={[AUTOMATIC, ...offered]}
      chosen={chosen}
      onChoose={choose}
    >
      {(code) =>
        code === AUTOMATIC ? (
          <>
            <b>{t('language.automatic')}</b>
            <small>{t('language.followsBrowser', { name: nameOf(browserLanguage(), content) })}</small>
          </>
        ) : (
          <>
            <b lang={code} translate={false}>
              {nameOf(code, content)}
            </b>
            {declaring(code, [...SHIPPED, ...content.packs])?.language?.modelMade && (
              <small>{t('language.modelMade')}</small>
            )}
          </>
        )
      }
    </Choice>
  );
}
