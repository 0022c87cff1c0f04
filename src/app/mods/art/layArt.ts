import { type ArtManifest, replaceArtFile } from '../../../platform/art.ts';
import type { DrawnArt } from './drawnArt.ts';

/** Puts drawings into the manifest, in place of any of the same names. */
export function layArt(art: ArtManifest, { frames, rigs, layers, packs, files }: DrawnArt): void {
  const isReplaced = (name: string): boolean => name in frames || name in layers;
  for (const [pack, sheets] of Object.entries(art.packs)) {
    const left = sheets
      .map(({ file, cuts }) => ({
        file,
        cuts: Object.fromEntries(Object.entries(cuts).filter(([name]) => !isReplaced(name))),
      }))
      .filter(({ cuts }) => Object.keys(cuts).length > 0);
    if (left.length > 0) art.packs[pack] = left;
    else delete art.packs[pack];
  }
  for (const [pack, sheets] of Object.entries(packs)) {
    const isRig = pack.replace(/^actors\//, '') in rigs;
    art.packs[pack] = [...(isRig ? [] : (art.packs[pack] ?? [])), ...sheets];
    delete art.rigFiles[pack];
  }
  Object.assign(art.frames, frames);
  Object.assign(art.rigs, rigs);
  Object.assign(art.layers, layers);
  for (const [file, png] of Object.entries(files)) {
    replaceArtFile(file, URL.createObjectURL(new Blob([png], { type: 'image/png' })));
  }
}
