import { readdirSync, readFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import { type Content, type ContentFiles, parseContent } from '../../src/content/index.ts';

export const DATA_DIR = fileURLToPath(new URL('../../data', import.meta.url));

export function readDataFolder(dir: string = DATA_DIR): ContentFiles {
  const paths = readdirSync(dir, { recursive: true, encoding: 'utf8' }).filter((path) => /\.(json|txt)$/.test(path));
  return Object.fromEntries(
    paths.sort().map((path) => [path.replaceAll(sep, '/'), readFileSync(join(dir, path), 'utf8')]),
  );
}

export function loadContent(dir: string = DATA_DIR): Content {
  return parseContent(readDataFolder(dir));
}
