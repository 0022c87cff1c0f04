import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { TestProject } from 'vitest/node';
import { ROOT } from '../root.ts';

/** Directly under the root, like `lib/`, which tests of the package rebuild while others are running. */
const FOLDER = join(ROOT, '.cli-under-test');
export const BUNDLE = join(FOLDER, 'lanternfall.js');

/** Vitest calls this once. Tests start the command line many times, and its bundle starts far sooner than its source. */
export async function setup({ vitest }: TestProject): Promise<void> {
  const startsCli = (file: string): boolean => readFileSync(file, 'utf8').includes('/runCli.ts');
  if (!vitest.config.watch && !vitest.state.getPaths().some(startsCli)) return;
  const { build } = await import('vite');
  await build({ configFile: join(ROOT, 'vite.cli.config.ts'), logLevel: 'warn', build: { outDir: FOLDER } });
}
