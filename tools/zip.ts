import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
import { zipSync } from 'fflate';
import { ROOT } from './root.ts';

const site = join(ROOT, 'dist');
const file = join(ROOT, 'lanternfall.zip');
const paths = readdirSync(site, { recursive: true, withFileTypes: true }).flatMap((entry) =>
  entry.isFile() ? join(entry.parentPath, entry.name) : [],
);

// Portals want index.html at the top, and forward slashes.
const entries = paths.map((path) => [relative(site, path).replaceAll(sep, '/'), readFileSync(path)]);
writeFileSync(file, zipSync(Object.fromEntries(entries)));
console.log(`${file}: ${paths.length} files`);
