import { type ArtManifest, artUrl, COMMON_PACK, MANIFEST_URL } from './art.ts';
import { downloadJson, prefetch } from './downloads.ts';

/**
 * Keeps the line busy while the game's code is started. Every visit needs the manifest, and one that goes straight to a
 * place needs the common pack too. That waits for the code, so as not to hold it up. Whoever needs a file reports its failure.
 */
export async function fetchArtAhead(code: Promise<unknown>): Promise<void> {
  prefetch(MANIFEST_URL);
  const query = new URLSearchParams(location.search);
  if (query.get('play') !== '1' && !query.has('scenario')) return;
  const [art] = await Promise.all([downloadJson<ArtManifest>(MANIFEST_URL), code]);
  for (const { file } of art.packs[COMMON_PACK] ?? []) prefetch(artUrl(file));
}
