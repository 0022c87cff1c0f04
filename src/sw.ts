// The service worker. vite-plugin-pwa builds it, and puts the list of files in place of `self.__WB_MANIFEST`.
import { clientsClaim } from 'workbox-core';
import { ExpirationPlugin } from 'workbox-expiration';
import { addPlugins, precacheAndRoute } from 'workbox-precaching';
import { registerRoute } from 'workbox-routing';
import { CacheFirst, NetworkFirst } from 'workbox-strategies';

declare const self: Window & {
  __WB_MANIFEST: { url: string; revision: string | null }[];
  skipWaiting(): Promise<void>;
};

const files = self.__WB_MANIFEST;
const stamp = files.find(({ url }) => url === 'index.html')?.revision;
const addressOf = (path: string): string => new URL(path, location.href).href;

/** Another site may lie in a folder beneath the game's, and its files are not ours to keep. */
function ownFiles(extension: string) {
  return ({ url }: { url: URL }) => url.href.startsWith(addressOf('assets/')) && url.pathname.endsWith(extension);
}

// Hosts add scripts to a page, so it is known by the build's stamp. Every other file is known by its hash.
addPlugins([
  {
    async fetchDidSucceed({ request, response }) {
      if (request.url !== addressOf('index.html')) return response;
      if (stamp && (await response.clone().text()).includes(stamp)) return response;
      throw new Error('index.html is of another build');
    },
  },
]);
// Workbox's cleanupOutdatedCaches is left out: it also deletes the caches of every site in a folder beneath this one.
precacheAndRoute(files, { ignoreURLParametersMatching: [/.*/] });
registerRoute(ownFiles('.mp3'), new NetworkFirst({ cacheName: 'lanternfall-music' }));
registerRoute(
  ownFiles('.woff2'),
  new CacheFirst({
    cacheName: 'lanternfall-fonts',
    matchOptions: { ignoreVary: true },
    plugins: [new ExpirationPlugin({ maxEntries: 250 })],
  }),
);
// A language pack is kept without its hash, so that after an update the last copy still serves offline.
registerRoute(
  ({ url }) => url.href.startsWith(addressOf('assets/language-pack-')),
  new NetworkFirst({
    cacheName: 'lanternfall-languages',
    networkTimeoutSeconds: 3,
    matchOptions: { ignoreVary: true },
    plugins: [
      {
        cacheKeyWillBeUsed: async ({ request }) => request.url.replace(/-[\w-]{8}\.json$/, ''),
        // An error page, or a hotel's, is no language.
        fetchDidSucceed: ({ response }) =>
          response
            .clone()
            .json()
            .then(() => response),
      },
    ],
  }),
);

clientsClaim();
self.addEventListener('message', ({ data }) => {
  if (data?.type === 'SKIP_WAITING') void self.skipWaiting();
});
