import { build, type Plugin } from 'vite';

async function bundle(root: string): Promise<string> {
  const built = await build({
    root,
    configFile: false,
    publicDir: false,
    logLevel: 'warn',
    build: { write: false, target: 'es2015', lib: { entry: 'src/boot.ts', formats: ['iife'], name: 'boot' } },
  });
  const [first] = [built].flat();
  if (!first || !('output' in first)) throw new Error('src/boot.ts was not built');
  return first.output[0].code;
}

/** Puts `src/boot.ts` into the page itself, as a plain script that old browsers can read. */
export function boot(): Plugin {
  let root = '';
  return {
    name: 'lanternfall:boot',
    configResolved(config) {
      root = config.root;
    },
    transformIndexHtml: async () => [{ tag: 'script', children: await bundle(root), injectTo: 'body' }],
  };
}
