// npm runs this before it packs the game or installs it from git, and also when a checkout installs its own packages.
import { spawnSync } from 'node:child_process';
import { relative } from 'node:path';
import { fileURLToPath } from 'node:url';

const root = fileURLToPath(new URL('..', import.meta.url));
const { npm_command: command = '', npm_config_global: isGlobal, INIT_CWD: calledFrom = root } = process.env;
const isOwnInstall =
  ['install', 'ci', 'update'].includes(command) && !isGlobal && !relative(root, calledFrom).startsWith('..');

if (!isOwnInstall) {
  // Standard output is kept for npm, which prints the packed file's name there.
  const { status } = spawnSync('npm run -s package', {
    cwd: root,
    shell: true,
    stdio: ['ignore', process.stderr, process.stderr],
  });
  process.exitCode = status ?? 1;
}
