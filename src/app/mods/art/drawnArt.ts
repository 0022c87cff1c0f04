import type { ArtManifest } from '../../../platform/art.ts';

/** What the page has made of some drawings: a manifest's parts, and the PNG of each file that they name. */
export interface DrawnArt extends Omit<ArtManifest, 'rigFiles'> {
  files: Record<string, ArrayBuffer>;
}

const SHARED = /^(cards|miniatures|events|icons|items|relics|potions|omens|objects|fx|faces)\//;

/** The region whose folder a frame or a layer lies in, as `grove` for `grove/tiles/top_0`. */
export function regionOfDrawing(name: string): string | undefined {
  return SHARED.test(name) ? undefined : /^(.+)\/[^/]+\/[^/]+$/.exec(name)?.[1];
}
