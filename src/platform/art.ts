/** What the art bake writes, and where. Lengths are logical px; docs/art.md has the folders. */

import type { Point } from '../rules/geometry.ts';
import { ART_URL, type Bundles, pictureUrl } from './artFiles.ts';

export { artUrl, replaceArtFile } from './artFiles.ts';
export { ART_URL, pictureUrl };

export interface ArtFrame {
  width: number;
  height: number;
  /** The scale that draws the frame at its logical size: px per texel. */
  scale: number;
}

export interface RigPart {
  name: string;
  frame: string;
  /** A fattened white copy of the part with the same pivot and scale; null for a glow. */
  silhouette: string | null;
  parent: string | null;
  /** The joint at rest, measured from the actor's feet (not from the parent). */
  pivot: Point;
}

export interface Rig {
  /** From the feet to the highest solid part; to the top of its drawing, until its pack has come. */
  height: number;
  /** Back to front. A part may come before its parent. */
  parts: RigPart[];
}

export interface BackdropLayer extends ArtFrame {
  scroll: number;
}

/** Where a drawing lies in its sheet, and where its origin lies in the drawing, in texels. */
export type Cut = [x: number, y: number, width: number, height: number, originX: number, originY: number];

/** One file, and one texture: an atlas page or a backdrop layer. */
export interface Sheet {
  file: string;
  cuts: Record<string, Cut>;
}

export interface ArtManifest {
  frames: Record<string, ArtFrame>;
  /** Actors by id, and the layers of a hero by their drawing's name. */
  rigs: Record<string, Rig>;
  layers: Record<string, BackdropLayer>;
  /** What is loaded together: a region, a card, an omen, a relic, an item, a rig, or one of the two common packs. */
  packs: Record<string, Sheet[]>;
  /** The file of each rig's pack. Only rendering tells a part's size, and the manifest does not wait for that. */
  rigFiles: Record<string, string>;
  /** Only in a build. */
  bundles?: Bundles;
}

/** What one of `rigFiles` holds. */
export interface RigPack {
  /** Its key in `rigs`. */
  rig: string;
  height: number;
  frames: Record<string, ArtFrame>;
  sheets: Sheet[];
}

export function addRigPack(art: ArtManifest, pack: string, { rig, height, frames, sheets }: RigPack): void {
  Object.assign(art.frames, frames);
  Object.assign(art.rigs[rig] ?? {}, { height });
  art.packs[pack] = sheets;
}

/** Effects, objects and icons, which any place may show. */
export const COMMON_PACK = 'common';
/** Most of the large and the rare among them. None of these is in a run's first room, so a run starts without waiting for them. */
export const EXTRAS_PACK = 'common-extras';

export const MANIFEST_URL = `${ART_URL}manifest.json`;

/** With packs, this is drawn in place of any frame that there is not. */
export const STAND_IN = 'icons/stand_in';

/** What decides how a hero is drawn. The hands hold item ids. */
export interface HeroLook {
  class: string;
  race: string;
  gender: 'm' | 'f';
  mainHand?: string | undefined;
  offHand?: string | undefined;
}

export interface HeroRig extends Rig {
  /** For the whole figure, about its feet. `height` already includes it. */
  scale: Point;
}

/** The drawings that make up a hero, back to front. */
export function heroLayers(look: HeroLook): string[] {
  return [
    'heroes/base',
    `heroes/body/${look.class}`,
    `heroes/head/${look.race}_${look.gender}`,
    `heroes/hat/${look.class}`,
    `held/${look.mainHand ?? 'bare_hands'}`,
    `heroes/skin/${look.race}`,
    ...(look.offHand ? [`held/${look.offHand}`] : []),
  ];
}

export function heroRig(manifest: ArtManifest, look: HeroLook, scale: Point = { x: 1, y: 1 }): HeroRig {
  const layers = heroLayers(look).map((name) => {
    const layer = manifest.rigs[name];
    if (!layer) throw new Error(`The hero needs the drawing ${name}.svg, which has not been baked`);
    return layer;
  });
  return {
    height: Math.max(...layers.map((layer) => layer.height)) * scale.y,
    parts: layers.flatMap((layer) => layer.parts),
    scale,
  };
}

/** Pictures of one size that show the hero when laid over each other, the first at the back. */
export function heroPortraitUrls(look: HeroLook): string[] {
  return heroLayers(look).map(pictureUrl);
}

/** What is in the hand, or a fist. */
export function weaponPicture(item: string | null | undefined): string {
  return item ? `items/${item}` : 'icons/strength';
}
