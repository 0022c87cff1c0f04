import { DEFAULT_LANGUAGE } from './languageCodes.ts';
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

export const LANGUAGES = Object.keys(TABLES).map((path) => path.replace(/.*\/(.+)\/language\.json/, '$1'));

export function wordsOf(code: string): Words {
  const words = TABLES[`/data/strings/${code}/language.json`];
  if (!words) throw new Error(`There is no language "${code}"`);
  return words;
}

/** One that a pack brings. */
export function addLanguage(code: string, words: Words): void {
  TABLES[`/data/strings/${code}/language.json`] = words;
  LANGUAGES.push(code);
}

function firstSpoken(wishes: readonly unknown[]): string | undefined {
  return wishes.map((wish) => LANGUAGES.find((code) => code === wish)).find(Boolean);
}

export function browserLanguage(): string {
  return firstSpoken(navigator.languages.map((tag) => tag.toLowerCase().split('-')[0])) ?? DEFAULT_LANGUAGE;
}

export function savedLanguage(): unknown {
  return (readLocal(SETTINGS_KEY) as { language?: unknown } | null | undefined)?.language;
}

/** The address's language, or else the player's setting. Undefined leaves it to the browser. */
export function chosenLanguage(setting: unknown): string | undefined {
  return firstSpoken([new URLSearchParams(location.search).get('lang'), setting]);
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
