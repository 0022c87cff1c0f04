import { type ComponentChildren, render } from 'preact';
import { lastFailure, retryNow, type Wait } from '../platform/downloads.ts';
import { wordsOf } from '../platform/pageLanguage.ts';

let host: HTMLElement | undefined;

function Fault({ children, remedy, onPress }: { children: ComponentChildren; remedy: string; onPress(): void }) {
  return (
    <div role="alert" data-over-menus>
      <p>{children}</p>
      <button type="button" class="button" onClick={onPress}>
        {remedy}
      </button>
    </div>
  );
}

/**
 * Says why there is no picture: its art is on the way or would not come, or the graphics context is lost. It is apart
 * from the menus, since it may be needed before them. A `quiet` wait holds nothing up, and is mentioned only if it fails.
 */
export function showWait(wait: Wait | 'lost', quiet: boolean): void {
  host ??= document.body.appendChild(Object.assign(document.createElement('div'), { id: 'waiting' }));
  host.dataset.wait = wait;
  const { fetching, unfetched, retryNow: retry, graphicsLost, reload } = wordsOf(document.documentElement.lang).page;
  const notices = {
    ready: null,
    loading: !quiet && <p role="status">{fetching}</p>,
    failing: (
      <Fault remedy={retry} onPress={retryNow}>
        {unfetched} <small lang="en">{lastFailure()}</small>
      </Fault>
    ),
    lost: (
      <Fault remedy={reload} onPress={() => location.reload()}>
        {graphicsLost}
      </Fault>
    ),
  };
  render(notices[wait], host);
}
