import { render } from 'preact';
import { lastFailure, retryNow, type Wait } from '../platform/downloads.ts';
import { wordsOf } from '../platform/pageLanguage.ts';

let host: HTMLElement | undefined;

/**
 * Says that the picture waits for its art, or that the art would not come. It is apart from the menus, since it may be
 * needed before them. A `quiet` wait is one that holds nothing up, and is mentioned only if it fails.
 */
export function showWait(wait: Wait, quiet: boolean): void {
  host ??= document.body.appendChild(Object.assign(document.createElement('div'), { id: 'waiting' }));
  host.dataset.wait = wait;
  const { fetching, unfetched, retryNow: retry } = wordsOf(document.documentElement.lang).page;
  const notices = {
    ready: null,
    loading: !quiet && <p role="status">{fetching}</p>,
    failing: (
      <div role="alert">
        <p>
          {unfetched} <small lang="en">{lastFailure()}</small>
        </p>
        <button type="button" class="button" onClick={retryNow}>
          {retry}
        </button>
      </div>
    ),
  };
  render(notices[wait], host);
}
