import type { RoomKind } from '../../content/index.ts';
import type { Rect } from '../../rules/geometry.ts';

/** A drawing, and how many tiles of clear floor or ceiling, and of air, it needs. */
export interface Prop {
  name: string;
  wide: number;
  high: number;
  weight: number;
  /** How far below its origin its flame is, if it has one. */
  flameY?: number;
}

export type Air = 'dust' | 'embers' | 'snow' | 'petals' | 'fireflies' | 'rain' | 'leaves' | 'ash';

/** The light of one room: the colour that its walls are dyed, and that of the glow behind its set piece. */
export interface Mood {
  walls: number;
  glow: number;
}

/** A panel of wall. `window` bounds the hole in its `_pierced` twin, from the top left corner. */
export interface Wall {
  name: string;
  window: Rect;
}

/** What a dungeon's rooms are built from. */
export interface HallPlan {
  walls: Wall[];
  moods: Mood[];
  pieces: string[];
  ornaments: string[];
  /** What stands round a room's focus, by its distance to the side. */
  atFocus: Partial<Record<RoomKind, { name: string; dx: number }[]>>;
}

/** Each is drawn as often as it is listed. */
export interface TileSet {
  fill: string[];
  rare: string[];
  top: string[];
  moss: string[];
  grass: string[];
  drips: string[];
  corridor: string[];
  /** The overlays for a top corner, less their `_left` and `_right`. */
  corner: string;
  /** Larger drawings, set into thick rock. */
  inlays: string[];
}

/** How a region is dressed. Drawings are named in full; its backdrop is in the folder of its own name. */
export interface RegionPlan {
  /** The colours in which the backdrop ends, above and below. */
  zenith: number;
  land: number;
  mist: number;
  air: Air;
  tiles: TileSet;
  standing: Prop[];
  hanging: Prop[];
  /** In open country, the share of plots that have a far tree, and its dye. */
  wood?: { share: number; tint: number };
  hall?: HallPlan;
}

export type Needs = readonly [wide: number, high: number, weight: number, flameY?: number];

export function propsIn(region: string, needs: Record<string, Needs>): Prop[] {
  return Object.entries(needs).map(([name, [wide, high, weight, flameY]]) => ({
    name: `${region}/props/${name}`,
    wide,
    high,
    weight,
    flameY,
  }));
}

export function namesIn(folder: string, names: string[]): string[] {
  return names.map((name) => `${folder}/${name}`);
}

export function numbered(name: string, count: number): string[] {
  return Array.from({ length: count }, (_, index) => `${name}_${index}`);
}

/** The tiles that lie open to the sky. */
export function surfaceOf(region: string): Pick<TileSet, 'top' | 'moss' | 'grass' | 'corner'> {
  return {
    top: numbered(`${region}/tiles/top`, 4),
    moss: numbered(`${region}/tiles/moss`, 2),
    grass: numbered(`${region}/tiles/grass`, 2),
    corner: `${region}/tiles/corner`,
  };
}

export function rockOf(region: string): Pick<TileSet, 'fill' | 'rare'> {
  return {
    fill: numbered(`${region}/tiles/fill`, 6),
    rare: numbered(`${region}/tiles/carved`, 2),
  };
}
