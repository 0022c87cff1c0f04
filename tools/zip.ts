import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { zipSync } from 'fflate';
import { filesIn } from './files.ts';
import { ROOT } from './root.ts';

const site = join(ROOT, 'dist');
const file = process.argv[2] ?? join(ROOT, 'lanternfall.zip');

// Portals want index.html at the top, and forward slashes.
const entries = filesIn(site).map((path) => [path, readFileSync(join(site, path))]);
writeFileSync(file, zipSync(Object.fromEntries(entries)));
console.log(`${file}: ${entries.length} files`);
