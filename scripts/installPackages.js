// Runs before anything is installed, so it may import only what comes with Node.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const root = fileURLToPath(new URL('..', import.meta.url));

/**
 * @param {string} folder
 * @returns {{ version?: string, dependencies?: Record<string, string>, devDependencies?: Record<string, string> }}
 */
function readManifest(folder) {
  const file = join(folder, 'package.json');
  return existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')) : {};
}

const { dependencies, devDependencies } = readManifest(root);
const isComplete = Object.entries({ ...dependencies, ...devDependencies }).every(
  ([name, pinned]) => readManifest(join(root, 'node_modules', name)).version === pinned,
);

if (!isComplete) {
  console.error('Installing packages…');
  // Standard output is kept for the command that follows, which may be printing JSON.
  const { status } = spawnSync('npm install --include=dev --no-audit --no-fund', {
    cwd: root,
    shell: true,
    stdio: ['ignore', process.stderr, process.stderr],
  });
  process.exitCode = status ?? 1;
}
