import { hashData } from '../rules/hash.ts';
import { type Content, readContent } from './content.ts';
import { crossCheck } from './crossCheck.ts';
import { readJson } from './json.ts';
import { playRulesOf } from './playRules.ts';
import { ContentError, inPack } from './problems.ts';
import { type ContentFiles, ContentReader } from './reader.ts';
import type { Problems } from './references.ts';
import type { KindSchemas } from './schemas/kinds.ts';
import { PACK_FILE, packSchema } from './schemas/pack.ts';

/** For `sim --hero` and the balance, not for the game. */
const HEROES = 'heroes/';

/** A misspelt file name would otherwise change nothing and say nothing. */
function* checkAllRead({ schemas }: ContentReader, pack: ContentFiles): Problems {
  for (const file of Object.keys(pack).filter((file) => file.endsWith('.json') && !file.startsWith(HEROES))) {
    if (schemas.has(file) || schemas.has(file.replace(/\/.*/, '/*.json'))) continue;
    yield {
      file,
      place: 'whole file',
      cause: `the game reads no such file (known: ${[...schemas.keys()].join(', ')})`,
    };
  }
}

/** A page starts without the game's later words, so there a name that belongs among them cannot be missed. */
const LATER_WORDS = 'strings/en/later/';

function parsePacks(packs: readonly ContentFiles[], kinds: KindSchemas): Content {
  const reader = new ContentReader(packs);
  const content = readContent(reader, kinds);
  const hasLaterWords = Object.keys(packs[0] ?? {}).some((file) => file.startsWith(LATER_WORDS));
  const misfits = [...crossCheck(content)].filter(({ file }) => hasLaterWords || !file.startsWith(LATER_WORDS));
  const problems = [...checkAllRead(reader, packs.slice(1).at(-1) ?? {}), ...misfits];
  if (problems.length > 0) throw new ContentError(problems);
  return content;
}

/** The content with the last of `packs` laid over it. `before` is what the others make. Throws a `ContentError`. */
export function layPack(before: Content, packs: readonly ContentFiles[], kinds: KindSchemas): Content {
  const { id, name, version } = readJson(PACK_FILE, packs.at(-1)?.[PACK_FILE] ?? '{}', packSchema);
  const content = inPack(id, () => parsePacks(packs, kinds));
  const changesPlay = hashData(playRulesOf(content)) !== hashData(playRulesOf(before));
  return { ...content, playPacks: [...before.playPacks, ...(changesPlay ? [{ id, name, version }] : [])] };
}

/**
 * Turns the text of a list of packs, the game's own first, into checked content. Throws a `ContentError`.
 * Each pack is checked on top of those before it, so a fault belongs to the pack that brought it.
 */
export function parseContent(packs: readonly ContentFiles[], kinds: KindSchemas): Content {
  let content = parsePacks(packs.slice(0, 1), kinds);
  for (let count = 2; count <= packs.length; count++) content = layPack(content, packs.slice(0, count), kinds);
  return content;
}
