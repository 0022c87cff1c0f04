import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join, resolve } from 'node:path';
import type { Command } from 'commander';
import { type ContentSource, contentFor } from '../../data/index.ts';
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

/** The flag, if any, that asks for other content than the game's own. */
const contentFlag = ({ data, pack }: ContentSource) => (pack ? '--pack' : data && '--data');

function build(outDir: string, source: ContentSource): void {
  contentFor(source);
  if (!existsSync(join(ROOT, 'vite.config.ts'))) {
    throw new UsageError(
      contentFlag(source) ?? 'play',
      'this needs a new build, and only a checkout of the source can make one',
    );
  }
  console.error('Building the game…');
  const { status } = spawnSync(`npm run -s build -- --logLevel warn --outDir ${outDir}`, {
    cwd: ROOT,
    env: {
      ...process.env,
      LANTERNFALL_DATA: source.data && resolve(source.data),
      LANTERNFALL_PACKS: source.pack?.map((path) => resolve(path)).join(delimiter),
    },
    shell: true,
    stdio: ['ignore', process.stderr, process.stderr],
  });
  if (status !== 0) throw new UsageError('play', 'the build failed');
}

function findSite({ site, ...source }: PlayOptions): string {
  const flag = contentFlag(source);
  if (site) {
    if (flag) throw new UsageError(flag, 'a built site has its content inside it, so this cannot go with --site');
    if (!holdsGame(site)) throw new UsageError('--site', `there is no index.html in ${site}`);
    return resolve(site);
  }
  const outDir = flag ? BUILT_WITH_OTHER_DATA : BUILT;
  if (flag || !holdsGame(join(ROOT, outDir))) build(outDir, source);
  return join(ROOT, outDir);
}

async function play(options: PlayOptions): Promise<void> {
  const { port, json } = options;
  const url = await serve(findSite(options), port);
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
