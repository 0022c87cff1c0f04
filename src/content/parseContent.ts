import { type Content, readContent } from './content.ts';
import { crossCheck } from './crossCheck.ts';
import { ContentError } from './problems.ts';
import { type ContentFiles, ContentReader } from './reader.ts';

/** Turns the data folder's text, from Vite or from disk, into checked content. Throws a `ContentError`. */
export function parseContent(files: ContentFiles): Content {
  const content = readContent(new ContentReader(files));
  const problems = [...crossCheck(content)];
  if (problems.length > 0) throw new ContentError(problems);
  return content;
}
