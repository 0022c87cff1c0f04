import { filesBeforePlay, kilobytesOf, SHIPPING_LIMITS, storedFiles } from '../../downloads.ts';
import type { Bench, Figure } from '../bench.ts';
import { costOf } from './figure.ts';
import { SITE_DIR, type Site, withSite } from './site.ts';

async function firstFiles({ newPage }: Site, language: string): Promise<string[]> {
  const page = await newPage();
  const files = await filesBeforePlay(page, language);
  await page.close();
  return files;
}

async function measureDownloads(site: Site): Promise<Figure[]> {
  const [english, korean] = [await firstFiles(site, 'en'), await firstFiles(site, 'ko')];
  const stored = storedFiles(SITE_DIR);
  const shareOf = (name: string, files: RegExp): string =>
    `${name} ${Math.round(
      kilobytesOf(
        SITE_DIR,
        stored.filter((file) => files.test(file)),
      ),
    )}`;
  return [
    costOf('first-download', 1, {
      measured: kilobytesOf(SITE_DIR, english),
      baseline: SHIPPING_LIMITS.beforePlayKb,
      unit: 'kB',
      note: `${Math.round(kilobytesOf(SITE_DIR, korean))} kB in Korean`,
    }),
    costOf('whole-download', 1, {
      measured: kilobytesOf(SITE_DIR, stored),
      baseline: SHIPPING_LIMITS.wholeKb,
      unit: 'kB',
      note: [shareOf('art', /\/art\//), shareOf('sound', /\/audio\//), shareOf('fonts', /woff2$/)].join(', '),
    }),
  ];
}

/** Bytes on the wire with gzip: until Play can be pressed, and for all of the game. */
export const downloads: Bench = {
  names: ['first-download', 'whole-download'],
  measure: () => withSite(measureDownloads),
};
