import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ART_URL, type ArtManifest, addRigPack } from '../../../src/platform/art.ts';
import { ROOT } from '../../root.ts';

/** The baked manifest, as the game would hold it with every rig loaded. */
export function readManifest(): ArtManifest {
  const read = (file: string) => JSON.parse(readFileSync(join(ROOT, 'public', ART_URL, file), 'utf8'));
  const art: ArtManifest = read('manifest.json');
  for (const [pack, file] of Object.entries(art.rigFiles)) addRigPack(art, pack, read(file));
  return art;
}
