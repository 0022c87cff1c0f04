import { type ContentFiles, PACK_FILE, type Problem, packSchema, parseContent, readJson } from '../../content/index.ts';
import { Layers, problemsOf } from '../../packs/layers.ts';
import { missingIn } from '../../packs/missing.ts';
import { type Pack, readPack } from '../../packs/pack.ts';
import { broughtBy } from '../../packs/summary.ts';
import { tryPack } from '../../packs/trial.ts';
import { entriesOfZip } from '../../packs/zip.ts';
import { attempt } from '../../platform/attempt.ts';
import { KINDS } from '../../systems/index.ts';
import type { ModSummary } from './store.ts';

export interface Examination {
  name: string;
  zip: Uint8Array;
  /** The files of what the game was built with, and of the player's packs that are on. */
  own: readonly ContentFiles[];
  others: readonly ContentFiles[];
  /** The names of the game's own drawings. */
  drawn: readonly string[];
}

/** Enough to show, and not so many that a pack can fill the page with them. */
const MOST_LISTED = 20;

export type Findings = { pack: Pack; found: Omit<ModSummary, 'info' | 'stamp'> } | { problems: readonly Problem[] };

/** Reads a zip, and tries it over the packs that will come before it. */
export function examine({ name, zip, own, others, drawn }: Examination): Findings {
  try {
    const warnings: string[] = [];
    const pack = readPack(name, entriesOfZip(name, zip), [...own, ...others], (message) => warnings.push(message));
    const layers = new Layers(parseContent(own, KINDS), own);
    for (const files of others) {
      // A new version takes the old one's place.
      if (readJson(PACK_FILE, files[PACK_FILE] ?? '', packSchema).id === pack.info.id) break;
      attempt(() => layers.lay(files), false);
    }
    const before = layers.content;
    layers.lay(pack.files);
    const after = layers.content;
    const problems = tryPack(after, pack.files);
    if (problems.length > 0) return { problems: problems.slice(0, MOST_LISTED) };
    const known = new Set(drawn);
    warnings.push(...missingIn(pack, before, after, (drawing) => known.has(drawing)));
    const changesPlay = after.playPacks.length > before.playPacks.length;
    return {
      pack,
      found: { changesPlay, brings: broughtBy(pack, before, after), warnings: warnings.slice(0, MOST_LISTED) },
    };
  } catch (error) {
    return { problems: problemsOf(name, error).slice(0, MOST_LISTED) };
  }
}
