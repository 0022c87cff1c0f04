/** What the art bake writes, and where. Lengths are logical px; docs/art.md lists the names. */

export interface Point {
  x: number;
  y: number;
}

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
  /** From the feet to the highest solid part. */
  height: number;
  /** Back to front. A part may come before its parent. */
  parts: RigPart[];
}

export interface BackdropLayer extends ArtFrame {
  scroll: number;
}

export interface ArtManifest {
  frames: Record<string, ArtFrame>;
  rigs: Record<string, Rig>;
  layers: Record<string, BackdropLayer>;
}

/** Relative, so that the site works from any sub-path. */
export const ART_URL = 'assets/baked/art/';
export const ATLAS_URL = `${ART_URL}atlas.json`;
export const MANIFEST_URL = `${ART_URL}manifest.json`;

/** A stand-alone image: card art, an icon, a portrait or a backdrop layer. */
export function pictureUrl(name: string): string {
  return `${ART_URL}${name}.webp`;
}
