import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import type { Page } from '@playwright/test';

/** What a build may come to. The files are itch.io's limit for a zip. */
export const SHIPPING_LIMITS = { files: 1000, beforePlayKb: 1061, wholeKb: 24_000 };

/** A host compresses these, and sends the rest as they are. */
const TEXT = /\.(html|js|css|json|svg|webmanifest)$/;

export function kilobytesOf(siteDir: string, files: readonly string[]): number {
  const sizeOf = (file: string): number => {
    const bytes = readFileSync(join(siteDir, file));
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

export async function filesBeforePlay(page: Page, language: string): Promise<string[]> {
  await page.addInitScript(`globalThis.cameBeforeTitle = (${cameBeforeTitle})()`);
  await page.goto(`?lang=${language}`);
  const files = await page.evaluate<string[]>('cameBeforeTitle');
  return ['index.html', ...files];
}

/** What the service worker stores for offline play, as its own list has it. */
export function storedFiles(siteDir: string): string[] {
  const worker = readFileSync(join(siteDir, 'sw.js'), 'utf8');
  return ['sw.js', ...[...worker.matchAll(/\burl"?:\s*["`]([^"`]+)["`]/g)].flatMap(([, url]) => url ?? [])];
}
