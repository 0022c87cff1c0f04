import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type { Command } from 'commander';
import { contentFor } from '../../data/index.ts';
import { ROOT } from '../../root.ts';
import { type CommonOptions, filled, UsageError, wholeNumber } from '../options.ts';
import { print, printJson } from '../output.ts';
import { LAST_PORT, serve } from '../serve.ts';

interface PlayOptions extends CommonOptions {
  port?: number;
  site?: string;
}

const BUILT = 'dist';
/** Apart from dist/, so that trying out content never changes what is published. */
const BUILT_WITH_OTHER_DATA = 'node_modules/.cache/play';

const holdsGame = (site: string): boolean => existsSync(join(site, 'index.html'));

function build(outDir: string, data?: string): void {
  contentFor({ data });
  if (!existsSync(join(ROOT, 'vite.config.ts'))) {
    throw new UsageError(
      data ? '--data' : 'play',
      'this needs a new build, and only a checkout of the source can make one',
    );
  }
  console.error('Building the game…');
  const { status } = spawnSync(`npm run -s build -- --logLevel warn --outDir ${outDir}`, {
    cwd: ROOT,
    env: { ...process.env, LANTERNFALL_DATA: data && resolve(data) },
    shell: true,
    stdio: ['ignore', process.stderr, process.stderr],
  });
  if (status !== 0) throw new UsageError('play', 'the build failed');
}

function findSite({ site, data }: PlayOptions): string {
  if (site) {
    if (data) throw new UsageError('--data', 'a built site has its content inside it, so this cannot go with --site');
    if (!holdsGame(site)) throw new UsageError('--site', `there is no index.html in ${site}`);
    return resolve(site);
  }
  const outDir = data ? BUILT_WITH_OTHER_DATA : BUILT;
  if (data || !holdsGame(join(ROOT, outDir))) build(outDir, data);
  return join(ROOT, outDir);
}

async function play(options: PlayOptions): Promise<void> {
  const { port, json, pack } = options;
  if (pack) contentFor(options);
  const url = (await serve(findSite(options), port, pack)) + (pack ? `?packs=${pack.length}` : '');
  if (json) printJson({ url });
  else print(`Lanternfall is at ${url} (Ctrl+C stops it)`);
}

export function addPlay(program: Command): void {
  program
    .command('play')
    .description('serve the built game on localhost, building it first if there is none')
    .option(
      '--port <N>',
      'the port; 0 for any free one (default: the first free one from 4173)',
      wholeNumber(0, LAST_PORT),
    )
    .option('--site <DIR>', 'serve this build instead of dist/', filled)
    .action((_, command: Command) => play(command.optsWithGlobals()));
}
