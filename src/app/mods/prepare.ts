import { ContentError, type ContentFiles, contentError } from '../../content/index.ts';
import { checkZipSize, LIMITS } from '../../packs/limits.ts';
import { type ArtManifest, MANIFEST_URL } from '../../platform/art.ts';
import { knowBundles } from '../../platform/artFiles.ts';
import { fetchOwnFiles, type ServedContent } from '../../platform/content.ts';
import { fetchFile, jsonOf } from '../../platform/downloads.ts';
import { freshSeed } from '../seeds.ts';
import { drawArt } from './art/drawArt.ts';
import type { Examination, Findings } from './examine.ts';
import { checkRecordings } from './sounds.ts';
import type { Mod } from './store.ts';

function examineApart(examination: Examination): Promise<Findings> {
  const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  const { trial } = LIMITS.seconds;
  let timer: ReturnType<typeof setTimeout> | undefined;
  return new Promise<Findings>((resolve, reject) => {
    const refuse = (cause: string): void => reject(contentError(examination.name, 'whole pack', cause));
    worker.onmessage = ({ data }) => resolve(data);
    worker.onerror = ({ message }) =>
      refuse(message || 'the game could not load what reads a pack: check the connection');
    timer = setTimeout(() => refuse(`reading and trying it took longer than the limit of ${trial} s`), trial * 1000);
    worker.postMessage(examination);
  }).finally(() => {
    clearTimeout(timer);
    worker.terminate();
  });
}

/** The first download lacks some names that a pack is checked against, and every language but English. */
async function ownFilesOf(served: ServedContent): Promise<ContentFiles[]> {
  const later: ContentFiles[] = await jsonOf(await fetchFile(served.laterFiles));
  const [first, ...rest] = await fetchOwnFiles(served, later);
  const languages = Object.keys(served.languages).map((code) => [`strings/${code}/language.json`, '{}']);
  return [{ ...Object.fromEntries(languages), ...first }, ...rest];
}

/** Makes a zip ready to play, over `others`. Rejects with a `ContentError` for any fault of the pack's. */
export async function prepareMod(file: File, served: ServedContent, others: readonly Mod[]): Promise<Mod> {
  checkZipSize(file.name, file.size);
  const zip = await file.arrayBuffer().catch(() => {
    throw contentError(file.name, 'whole file', 'it cannot be read: a folder must be zipped first');
  });
  const art: ArtManifest = await jsonOf(await fetchFile(MANIFEST_URL));
  knowBundles(art.bundles ?? {});
  const findings = await examineApart({
    name: file.name,
    zip: new Uint8Array(zip),
    own: await ownFilesOf(served),
    others: others.map(({ files }) => files),
    drawn: [art.frames, art.layers, art.rigFiles].flatMap(Object.keys),
  });
  if ('problems' in findings) throw new ContentError(findings.problems);
  const { info, files, drawings, recordings } = findings.pack;
  const heard = await checkRecordings(recordings);
  return {
    summary: { ...findings.found, info, stamp: freshSeed(), warnings: [...findings.found.warnings, ...heard.warnings] },
    files,
    art: await drawArt(`mods/${info.id}`, drawings, art),
    recordings: heard.recordings,
  };
}
