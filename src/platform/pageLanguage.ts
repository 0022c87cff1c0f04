import { DEFAULT_LANGUAGE, matchLanguage, PSEUDO_LANGUAGE } from './languageCodes.ts';
import { readLocal, SETTINGS_KEY } from './storage/local.ts';

// The loading and failure pages need this before the game has arrived, so it imports next to nothing.
// `boot.ts` runs it in browsers that are too old, so it keeps to the APIs of ES2015.

interface Words {
  page: Record<
    | 'title'
    | 'description'
    | 'loading'
    | 'slow'
    | 'unstarted'
    | 'tooOld'
    | 'stopped'
    | 'retry'
    | 'fetching'
    | 'unfetched'
    | 'retryNow'
    | 'graphicsLost'
    | 'reload',
    string
  >;
  failure: Record<'advice' | 'reload' | 'report' | 'export' | 'undoImport' | 'withoutMods', string>;
  language: { name: string };
}

const TABLES = import.meta.glob<Words>('/data/strings/*/language.json', { eager: true, import: 'default' });
const tableOf = (code: string): Words | undefined => TABLES[`/data/strings/${code}/language.json`];
const learnt = new Map<string, Words>();

/** The game's own, those of its language packs, and later those that mods bring. */
export const LANGUAGES = Object.keys(TABLES)
  .concat(Object.keys(import.meta.glob('/languages/*/pack.json')))
  .map((path) => path.replace(/.*\/(.+)\/.+/, '$1'))
  .concat(PSEUDO_LANGUAGE);

/** A pack's language has English's until it has come. */
export function wordsOf(code: string): Words {
  const words = tableOf(code) ?? learnt.get(code) ?? tableOf(DEFAULT_LANGUAGE);
  if (!words) throw new Error('data/strings/en/language.json is missing');
  return words;
}

export function ownNameOf(code: string): string | undefined {
  return tableOf(code)?.language.name;
}

/** Keeps a pack's words for the loading and failure pages. */
export function learnWords(code: string, t: (key: string) => string): void {
  const english = wordsOf(DEFAULT_LANGUAGE);
  function said<Group extends 'page' | 'failure'>(group: Group): Words[Group] {
    return Object.keys(english[group]).reduce(
      (lines, key) => Object.assign(lines, { [key]: t(`${group}.${key}`) }),
      Object.assign({}, english[group]),
    );
  }
  learnt.set(code, { page: said('page'), failure: said('failure'), language: english.language });
}

export function browserLanguage(): string {
  return matchLanguage(navigator.languages, LANGUAGES) ?? DEFAULT_LANGUAGE;
}

export function savedLanguage(): unknown {
  return (readLocal(SETTINGS_KEY) as { language?: unknown } | null | undefined)?.language;
}

/** The address's language, or else the player's setting. Undefined leaves it to the browser. */
export function chosenLanguage(setting: unknown): string | undefined {
  const asked = new URLSearchParams(location.search).get('lang');
  return matchLanguage([asked], LANGUAGES) ?? matchLanguage([setting], LANGUAGES);
}

export function pickLanguage(setting: unknown): string {
  return chosenLanguage(setting) ?? browserLanguage();
}

/** So that a choice made in the game outlasts a reload. */
export function dropLanguageFromAddress(): void {
  const url = new URL(location.href);
  if (!url.searchParams.has('lang')) return;
  url.searchParams.delete('lang');
  history.replaceState(history.state, '', url);
}

/** Rewrites what `index.html` says in English. */
export function setPageLanguage(code: string): void {
  const { title, description, loading } = wordsOf(code).page;
  document.documentElement.lang = code;
  document.title = title;
  document.querySelector('meta[name=description]')?.setAttribute('content', description);
  document.getElementById('loading')?.setAttribute('aria-label', loading);
}
