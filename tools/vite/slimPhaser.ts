import { join } from 'node:path';
import type { Plugin } from 'vite';
import { ROOT } from '../root.ts';

/** Phaser's sources test these as `typeof NAME`, which its own build replaces. */
const SWITCHES: Record<string, boolean> = {
  CANVAS_RENDERER: true,
  WEBGL_RENDERER: true,
  WEBGL_DEBUG: false,
  FEATURE_SOUND: false,
};
const SWITCH = new RegExp(`typeof (${Object.keys(SWITCHES).join('|')})\\b`, 'g');

/** Builds with only the parts of Phaser in `phaserParts.cjs`: the whole cannot be shaken, and most of it is never used. */
export function slimPhaser(): Plugin {
  return {
    name: 'lanternfall:slim-phaser',
    apply: 'build',
    config: () => ({
      resolve: {
        alias: [
          { find: /^phaser$/, replacement: join(ROOT, 'tools/vite/phaserParts.cjs') },
          // The package exports only its whole builds.
          { find: /^phaser\/src\//, replacement: join(ROOT, 'node_modules/phaser/src/') },
        ],
      },
    }),
    transform: {
      filter: { id: /node_modules\/phaser\/src\//, code: /typeof [A-Z]/ },
      handler: (code) => ({ code: code.replace(SWITCH, (_, name) => String(SWITCHES[name])), map: null }),
    },
  };
}
