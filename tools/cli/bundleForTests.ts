import { join } from 'node:path';
import { ROOT } from '../root.ts';

/** Directly under the root, like `lib/`, which tests of the package rebuild while others are running. */
const FOLDER = join(ROOT, '.cli-under-test');
export const BUNDLE = join(FOLDER, 'lanternfall.js');

/** Vitest calls this once. Tests start the command line many times, and its bundle starts far sooner than its source. */
export async function setup(): Promise<void> {
  const { build } = await import('vite');
  await build({ configFile: join(ROOT, 'vite.cli.config.ts'), logLevel: 'warn', build: { outDir: FOLDER } });
}
