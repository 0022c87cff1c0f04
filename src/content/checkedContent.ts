import { type Content, readContent } from './content.ts';
import { type ContentFiles, ContentReader } from './reader.ts';
import type { KindSchemas } from './schemas/kinds.ts';
import type { PackName } from './schemas/pack.ts';

/** Content that a build has checked, as plain data. Checking it again would take a slow device a second at every start. */
export interface CheckedContent {
  /** A file that is among the `values` has no text here. */
  files: ContentFiles;
  values: Record<string, unknown>;
  playPacks: PackName[];
}

/** The part of `whole` that these files make. */
export function checkedPartOf(whole: Content, packs: readonly ContentFiles[], kinds: KindSchemas): CheckedContent {
  const reader = new ContentReader(packs);
  readContent(reader, kinds);
  const files = packs
    .flatMap(Object.entries<string>)
    .map(([file, text]) => [file, reader.checked.has(file) ? '' : text]);
  return { files: Object.fromEntries(files), values: Object.fromEntries(reader.checked), playPacks: whole.playPacks };
}

/** `more` has files of the same build that were left out of it. */
export function contentFrom(checked: CheckedContent, more: readonly ContentFiles[], kinds: KindSchemas): Content {
  const reader = new ContentReader([checked.files, ...more], new Map(Object.entries(checked.values)));
  return { ...readContent(reader, kinds), playPacks: checked.playPacks };
}
