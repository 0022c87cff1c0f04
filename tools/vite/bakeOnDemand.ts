import { type ChildProcess, spawn } from 'node:child_process';
import { constants, setPriority } from 'node:os';
import { extname, join } from 'node:path';
import { normalizePath, type Plugin } from 'vite';
import { COMMON_PACK } from '../../src/platform/art.ts';
import { messageOf } from '../../src/rules/errors.ts';
import { PAGES_FOLDER } from '../bake/art/assemble.ts';
import type { Plan } from '../bake/output.ts';
import { PARTS } from '../bake/parts.ts';
import { ROOT } from '../root.ts';

const TYPES: Record<string, string> = {
  '.json': 'application/json',
  '.webp': 'image/webp',
  '.png': 'image/png',
  '.mp3': 'audio/mpeg',
  '.ogg': 'audio/ogg',
};

type Part = { url: string; plan(): Promise<Plan> };

/** Writes the sheets' JSON and the editor's schemas, and bakes all the rest, in the time that the game leaves over. */
function finishInBackground(): Pick<ChildProcess, 'kill'>[] {
  return ['tools/data/generate.ts', 'tools/bake/index.ts'].map((script) => {
    const child = spawn(process.execPath, ['--import', 'tsx', script], { cwd: ROOT, stdio: 'inherit' });
    if (child.pid) setPriority(child.pid, constants.priority.PRIORITY_LOW);
    return child;
  });
}

/** Serves each baked file as the page asks for it, so that the game starts long before all of them are baked. */
export function bakeOnDemand(parts: Part[] = Object.values(PARTS), finish = finishInBackground): Plugin {
  const plans = new Map<Part, Promise<Plan>>();
  let background: ReturnType<typeof finish> = [];
  let isClosed = false;

  function planOf(part: Part): Promise<Plan> {
    const plan = plans.get(part) ?? part.plan();
    plans.set(part, plan);
    return plan;
  }

  /** Every place needs these pages, and the page will not ask for them until it has loaded. */
  async function bakeCommonPages(part: Part): Promise<void> {
    const pages = [...(await planOf(part))].filter(([path]) => path.startsWith(PAGES_FOLDER + COMMON_PACK));
    await Promise.all(pages.map(([, bake]) => bake()));
  }

  return {
    name: 'lanternfall:bake-on-demand',
    apply: 'serve',
    configureServer({ middlewares, watcher, config }) {
      const assets = `${normalizePath(join(config.publicDir, 'assets'))}/`;
      watcher.on('all', (_, file) => {
        const path = normalizePath(file);
        if (path.startsWith(assets) && !path.startsWith(`${assets}baked`)) plans.clear();
      });
      for (const part of parts) {
        middlewares.use(`/${part.url}`, async (request, response, next) => {
          try {
            const path = decodeURIComponent(new URL(request.url ?? '', 'http://localhost').pathname.slice(1));
            const bytes = await (await planOf(part)).get(path)?.();
            if (!bytes) return next();
            response.writeHead(200, { 'Content-Type': TYPES[extname(path)], 'Cache-Control': 'no-cache' }).end(bytes);
          } catch (error) {
            next(error);
          }
        });
      }
      Promise.all(parts.map(bakeCommonPages)).then(
        () => {
          if (!isClosed) background = finish();
        },
        (error) => config.logger.error(messageOf(error)),
      );
    },
    closeBundle() {
      isClosed = true;
      for (const child of background) child.kill();
    },
  };
}
