import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { normalizePath, type Plugin } from 'vite';
import { ROOT } from '../root.ts';

async function bakeArt(): Promise<void> {
  await promisify(execFile)(process.execPath, ['--import', 'tsx', 'tools/bake/index.ts', 'art'], { cwd: ROOT });
}

function complaintOf(error: unknown): string {
  return (error instanceof Error && 'stderr' in error && String(error.stderr).trim()) || String(error);
}

/** Bakes a drawing as it is saved, and reloads the page. A drawing that cannot be baked covers the page with the cause. */
export function liveArt(bake = bakeArt): Plugin {
  return {
    name: 'lanternfall:live-art',
    configureServer({ watcher, config, environments: { client } }) {
      const drawings = `${normalizePath(join(config.publicDir, 'assets/art'))}/`;
      let baking = Promise.resolve();
      let isQueued = false;
      let complaint = '';

      function complain(): void {
        if (complaint) client.hot.send({ type: 'error', err: { message: complaint, stack: '' } });
      }

      async function bakeAndShow(): Promise<void> {
        isQueued = false;
        try {
          await bake();
          complaint = '';
          client.hot.send({ type: 'full-reload' });
        } catch (error) {
          complaint = complaintOf(error);
          config.logger.error(complaint);
          complain();
        }
      }

      // A reloaded page would otherwise show the old drawing, and no sign of why.
      client.hot.on('vite:client:connect', complain);
      // All that is saved during one bake shares the next.
      watcher.on('all', (_, file) => {
        if (isQueued || !normalizePath(file).startsWith(drawings)) return;
        isQueued = true;
        baking = baking.then(bakeAndShow);
      });
    },
  };
}
