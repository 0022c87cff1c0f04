// This is inlined in index.html, so that it runs when no other file comes. It is also what an old browser runs:
// it and its imports keep to the APIs of ES2015.
import { isBrowserTooOld, OLDEST_BROWSERS } from './platform/browsers.ts';
import { pickLanguage, savedLanguage, setPageLanguage, wordsOf } from './platform/pageLanguage.ts';

/** With the bar standing still for this long, the player is told. */
const STALL_MS = 10_000;

const language = pickLanguage(savedLanguage());
const { page } = wordsOf(language);
const notice = document.createElement('div');

function add(tag: string, textContent: string): HTMLElement {
  return notice.appendChild(Object.assign(document.createElement(tag), { textContent }));
}

function tell(words: string): void {
  notice.textContent = '';
  add('p', words);
  document.body.appendChild(notice);
}

function offerReload(words: string): void {
  tell(words);
  add('button', page.reload).onclick = () => location.reload();
}

function refuse(loading: HTMLElement): void {
  const versions: Record<string, string> = OLDEST_BROWSERS;
  loading.remove();
  tell(page.tooOld.replace(/{{(\w+)}}/g, (_, browser) => versions[browser] ?? ''));
}

/** The entry script moves the bar as it starts, and the screen goes inert when the game or the failure page is up. */
function watch(loading: HTMLElement): void {
  let timer = setTimeout(() => offerReload(page.slow), STALL_MS);
  new MutationObserver(() => {
    clearTimeout(timer);
    notice.remove();
    if (!loading.inert) timer = setTimeout(() => offerReload(page.slow), STALL_MS);
  }).observe(loading, { attributeFilter: ['aria-valuenow', 'inert'] });
  // By now every module script has run or failed.
  document.addEventListener('DOMContentLoaded', () => {
    if (loading.getAttribute('aria-valuenow') !== '0') return;
    clearTimeout(timer);
    offerReload(page.unstarted);
  });
}

notice.id = 'boot-notice';
notice.setAttribute('role', 'alert');
setPageLanguage(language);
const loading = document.getElementById('loading');
if (loading) (isBrowserTooOld() ? refuse : watch)(loading);
