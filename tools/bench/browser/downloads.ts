import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import type { Bench, Figure } from '../bench.ts';
import { costOf } from './figure.ts';
import { SITE_DIR, type Site, withSite } from './site.ts';

const WHOLE_GAME_KB = 24_000;
/** A host compresses these, and sends the rest as they are. */
const TEXT = /\.(html|js|css|json|svg|webmanifest)$/;

function kilobytesOf(files: readonly string[]): number {
  const sizeOf = (file: string): number => {
    const bytes = readFileSync(join(SITE_DIR, file));
    return (TEXT.test(file) ? gzipSync(bytes) : bytes).length;
  };
  return [...new Set(files)].reduce((sum, file) => sum + sizeOf(file), 0) / 1000;
}

/** Runs in the page. Resolves to all that had come when the title's menu was first on it. */
function cameBeforeTitle(): Promise<string[]> {
  return new Promise((resolve) => {
    new MutationObserver(() => {
      if (!document.querySelector('.title button')) return;
      resolve(performance.getEntriesByType('resource').map(({ name }) => new URL(name).pathname.slice(1)));
    }).observe(document, { childList: true, subtree: true });
  });
}

async function filesBeforePlay({ newPage }: Site, language: string): Promise<string[]> {
  const page = await newPage();
  await page.addInitScript(`globalThis.cameBeforeTitle = (${cameBeforeTitle})()`);
  await page.goto(`?lang=${language}`);
  const files = await page.evaluate<string[]>('cameBeforeTitle');
  await page.close();
  return ['index.html', ...files];
}

/** What the service worker stores for offline play, as its own list has it. */
function storedFiles(): string[] {
  const worker = readFileSync(join(SITE_DIR, 'sw.js'), 'utf8');
  return ['sw.js', ...[...worker.matchAll(/\burl"?:\s*["`]([^"`]+)["`]/g)].flatMap(([, url]) => url ?? [])];
}

async function measureDownloads(site: Site): Promise<Figure[]> {
  const [english, korean] = [await filesBeforePlay(site, 'en'), await filesBeforePlay(site, 'ko')];
  const stored = storedFiles();
  const shareOf = (name: string, files: RegExp): string =>
    `${name} ${Math.round(kilobytesOf(stored.filter((file) => files.test(file))))}`;
  return [
    costOf('first-download', 3, {
      measured: kilobytesOf(english),
      baseline: kilobytesOf(english.filter((file) => file.includes('phaser'))),
      unit: 'kB',
      note: `${Math.round(kilobytesOf(korean))} kB in Korean`,
    }),
    costOf('whole-download', 1, {
      measured: kilobytesOf(stored),
      baseline: WHOLE_GAME_KB,
      unit: 'kB',
      note: [shareOf('art', /\/art\//), shareOf('sound', /\/audio\//), shareOf('fonts', /woff2$/)].join(', '),
    }),
  ];
}

/** Bytes on the wire with gzip: until Play can be pressed, beside Phaser's own, and for all of the game. */
export const downloads: Bench = {
  names: ['first-download', 'whole-download'],
  measure: () => withSite(measureDownloads),
};
