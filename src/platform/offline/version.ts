/** The build's stamp, in a `meta` of its page. The development server gives none. */
export const VERSION_META = 'lanternfall-version';

function versionOf(page: Document): string | undefined {
  return page.querySelector<HTMLMetaElement>(`meta[name="${VERSION_META}"]`)?.content;
}

export function buildStamp(): string | undefined {
  return versionOf(document);
}

/** Service workers and locks both need HTTPS or localhost. */
export function canWorkOffline(): boolean {
  return 'serviceWorker' in navigator && 'locks' in navigator && versionOf(document) !== undefined;
}

/** A hidden tab waits until it is seen: it runs no frames meanwhile, and loading would take the save from the seen one. */
function reloadWhenSeen(): void {
  if (document.hidden) document.addEventListener('visibilitychange', () => location.reload(), { once: true });
  else location.reload();
}

/** Starts the page afresh whenever a worker of another build takes it over, so that it never gets that build's files. */
export function watchVersion(): void {
  if (!canWorkOffline()) return;
  navigator.serviceWorker.addEventListener('controllerchange', async () => {
    const served = await (await fetch('index.html')).text();
    if (versionOf(new DOMParser().parseFromString(served, 'text/html')) !== versionOf(document)) reloadWhenSeen();
  });
}
