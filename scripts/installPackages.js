// Runs before anything is installed, so it may import only what comes with Node.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

/** Only building, linting and testing use these. With all that they bring, they are five packages in six. */
const NOT_TO_PLAY =
  /^(@(axe-core|biomejs|mdn|playwright|types)\/|(ajv|fake-indexeddb|fast-check|knip|puppeteer-core|subset-font|typescript|vite-plugin-pwa|vitest|workbox-(?!core).*)$)/;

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
const isToPlay = process.argv.includes('--to-play');
const wanted = Object.entries({ ...dependencies, ...devDependencies }).filter(
  ([name]) => !(isToPlay && NOT_TO_PLAY.test(name)),
);
const isComplete = wanted.every(([name, pinned]) => readManifest(join(root, 'node_modules', name)).version === pinned);

if (!isComplete) {
  // npm takes the named packages as needed to run, at the lock's versions, and leaves out the rest. It would remove
  // those too, so this is only for a first install.
  const some = `--no-save --save-prod --omit=dev --legacy-peer-deps --loglevel=error ${wanted.map((pin) => pin.join('@')).join(' ')}`;
  const which = isToPlay && !existsSync(join(root, 'node_modules')) ? some : '--include=dev';
  console.error('Installing packages…');
  // Standard output is kept for the command that follows, which may be printing JSON.
  const { status } = spawnSync(`npm install --prefer-offline --no-audit --no-fund ${which}`, {
    cwd: root,
    shell: true,
    stdio: ['ignore', process.stderr, process.stderr],
  });
  process.exitCode = status ?? 1;
}
