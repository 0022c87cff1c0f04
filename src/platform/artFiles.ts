/** Fetches the baked art's files. A build joins the small ones into bundles, and the dev server serves each alone. */

import { type Download, download } from './downloads.ts';

/** Relative, so that the site works from any sub-path. */
export const ART_URL = 'assets/baked/art/';

/** For each bundle, the files that lie end to end in it, with their bytes. */
export type Bundles = Record<string, Record<string, number>>;

interface Part {
  bundle: string;
  bundleBytes: number;
  from: number;
  to: number;
}

/** One clear pixel. */
const BLANK = 'R0lGODlhAQABAIAAAAAAAP///yH5BAEAAAAALAAAAAABAAEAAAIBRAA7';

const parts = new Map<string, Part>();
const replacedFiles = new Map<string, string>();
const pictures = new Map<string, string>();
const askedBundles = new Set<string>();
let picturesCame = (): void => {};

export function knowBundles(bundles: Bundles): void {
  for (const [bundle, sizes] of Object.entries(bundles)) {
    const bundleBytes = Object.values(sizes).reduce((sum, size) => sum + size, 0);
    let from = 0;
    for (const [file, size] of Object.entries(sizes)) {
      parts.set(file, { bundle, bundleBytes, from, to: from + size });
      from += size;
    }
  }
}

/** For a pack's drawings, which are made in the page. */
export function replaceArtFile(file: string, url: string): void {
  replacedFiles.set(file, url);
  parts.delete(file);
}

/** Of a file that is in no bundle, as a region's are not. */
export function artUrl(file: string): string {
  return replacedFiles.get(file) ?? ART_URL + file;
}

function downloadBundle<Value>({ bundle, bundleBytes }: Part, how: Download<Value>): Promise<Value> {
  async function read(blob: Blob): Promise<Value> {
    if (blob.size !== bundleBytes) throw new Error(`It has ${blob.size} bytes, not ${bundleBytes}`);
    return how.read(blob);
  }
  return download(ART_URL + bundle, { ...how, read });
}

/** As `download`, of a file by its path in the baked art. */
export function downloadArt<Value>(file: string, how: Download<Value>): Promise<Value> {
  const part = parts.get(file);
  if (!part) return download(artUrl(file), how);
  return downloadBundle(part, { ...how, read: (blob) => how.read(blob.slice(part.from, part.to)) });
}

/** It keeps the file's name, since styles tell pictures apart by their folders. */
function dataUrl(file: string, type: string, base64: string): string {
  return `data:image/${type};name=${file};base64,${base64}`;
}

async function fetchPictures(part: Part): Promise<void> {
  const bytes = new Uint8Array(await downloadBundle(part, { read: (blob) => blob.arrayBuffer(), failed() {} }));
  for (const [file, { bundle, from, to }] of parts) {
    if (bundle !== part.bundle) continue;
    pictures.set(file, dataUrl(file, 'webp', btoa(String.fromCharCode(...bytes.subarray(from, to)))));
  }
  picturesCame();
}

/** Who renders the page again when `pictureUrl` has a better answer. */
export function onPicturesCome(listener: () => void): void {
  picturesCame = listener;
}

/**
 * A stand-alone image: card art, an icon, a portrait or a backdrop layer. One in a bundle is blank until that has
 * come, so ask at each render and keep no answer.
 */
export function pictureUrl(name: string): string {
  const file = `${name}.webp`;
  const part = parts.get(file);
  if (!part) return artUrl(file);
  if (!askedBundles.has(part.bundle)) void fetchPictures(part);
  askedBundles.add(part.bundle);
  return pictures.get(file) ?? dataUrl(file, 'gif', BLANK);
}
