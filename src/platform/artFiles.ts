/** Fetches the baked art's files. A build joins the small ones into bundles, and the dev server serves each alone. */

import { type Download, download, fetchFile } from './downloads.ts';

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
}

function partOf(file: string): Part | undefined {
  return replacedFiles.has(file) ? undefined : parts.get(file);
}

/** Makes `file` another name for `source`. */
export function aliasArtFile(file: string, source: string): void {
  const part = partOf(source);
  if (part) parts.set(file, part);
  else replaceArtFile(file, artUrl(source));
}

/** One try at a file as it was baked, whatever a pack has put in its place. */
export async function fetchBakedFile(file: string): Promise<Blob> {
  const part = parts.get(file);
  return (await fetchFile(ART_URL + (part?.bundle ?? file))).slice(part?.from, part?.to);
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
  const part = partOf(file);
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

/** Calls back when a bundle has come, so that the page can ask `pictureUrl` again. */
export function onPicturesCome(listener: () => void): void {
  picturesCame = listener;
}

/**
 * A stand-alone image: card art, an icon, a portrait or a backdrop layer. One in a bundle is blank until that has
 * come, so ask at each render and keep no answer.
 */
export function pictureUrl(name: string): string {
  const file = `${name}.webp`;
  const part = partOf(file);
  if (!part) return artUrl(file);
  if (!askedBundles.has(part.bundle)) void fetchPictures(part);
  askedBundles.add(part.bundle);
  return pictures.get(file) ?? dataUrl(file, 'gif', BLANK);
}
