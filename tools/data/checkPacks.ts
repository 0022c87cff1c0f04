import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Content, ContentError, type ContentFiles, layPack, parseContent } from '../../src/content/index.ts';
import { missingIn } from '../../src/packs/missing.ts';
import { type Brought, broughtBy } from '../../src/packs/summary.ts';
import type { Translation } from '../../src/packs/translation.ts';
import { tryPack } from '../../src/packs/trial.ts';
import { type ArtManifest, MANIFEST_URL } from '../../src/platform/art.ts';
import { KINDS } from '../../src/systems/index.ts';
import { ROOT } from '../root.ts';
import { type ContentSource, readSource } from './index.ts';
import { printWarning } from './text.ts';

interface PackReport {
  id: string;
  version: string;
  changesPlay: boolean;
  brings: Brought[];
}

interface CheckedPacks {
  own: Content;
  content: Content;
  reports: PackReport[];
  /** The files of each, the game's own first. */
  laid: ContentFiles[];
  /** Of those that declare a language. */
  translations: Translation[];
}

/** A checkout has the drawings themselves, and an installed package what was baked of them. */
function findOwnDrawings(): (name: string) => boolean {
  const [sources, manifest] = [join(ROOT, 'public/assets/art'), join(ROOT, 'dist', MANIFEST_URL)];
  if (existsSync(sources)) return (name) => existsSync(join(sources, `${name}.svg`));
  if (!existsSync(manifest)) return () => false;
  const { frames, layers, rigFiles }: ArtManifest = JSON.parse(readFileSync(manifest, 'utf8'));
  return (name) => name in frames || name in layers || name in rigFiles;
}

/** Tries each pack as the page does when it is added. Throws a `ContentError`. */
export function checkPacks(source: ContentSource): CheckedPacks {
  const { own: ownFiles, packs } = readSource(source);
  const laid = [ownFiles];
  const own = parseContent(laid, KINDS);
  const isOwnDrawing = findOwnDrawings();
  const isDrawn = (name: string): boolean => isOwnDrawing(name) || packs.some(({ drawings }) => name in drawings);
  let content = own;
  const reports = packs.map((pack) => {
    const { id, version } = pack.info;
    const before = content;
    laid.push(pack.files);
    content = layPack(before, laid, KINDS);
    const problems = tryPack(content, pack.files);
    if (problems.length > 0) throw new ContentError(problems);
    for (const message of missingIn(pack, before, content, isDrawn)) printWarning(`pack "${id}": ${message}`);
    const changesPlay = content.playPacks.length > before.playPacks.length;
    return { id, version, changesPlay, brings: broughtBy(pack, before, content) };
  });
  return { own, content, reports, laid, translations: packs.flatMap(({ translation }) => translation ?? []) };
}

export function describeReport({ id, version, changesPlay, brings }: PackReport): string {
  const list = (count: 'added' | 'replaced'): string =>
    brings.flatMap((each) => (each[count] > 0 ? `${each.kind} ${each[count]}` : [])).join(', ') || 'nothing';
  const play = changesPlay ? 'It changes play.' : 'It does not change play.';
  return `Pack "${id}" ${version} adds: ${list('added')}. It replaces: ${list('replaced')}. ${play}`;
}
