import type { LevelMap, Room } from '../../entities/index.ts';
import { overlaps, type Rect } from '../../rules/geometry.ts';
import { px } from '../../rules/units.ts';
import type { Picture } from '../paint/picture.ts';
import { intersection } from '../paint/shapes.ts';
import { paintMist } from './air.ts';
import { Chunks } from './chunks.ts';
import { type Country, dressCountry } from './country.ts';
import { type Furnishing, furnish } from './furnish.ts';
import { cellsOf, isOpenCountry, isSolid } from './grid.ts';

/** The part of a place that never moves. */
class Scenery {
  private readonly chunks: Chunks;
  private readonly furnished = new Map<Room, Furnishing>();
  private country: Country | undefined;

  constructor(
    private readonly map: LevelMap,
    private readonly seed: string,
  ) {
    this.chunks = new Chunks(map);
  }

  /** The smallest part of the view outside which all is rock, so that no backdrop is drawn only to be covered. */
  openPart(view: Rect): Rect {
    const cells = cellsOf(view);
    let { left: right, right: left, top: bottom, bottom: top } = cells;
    for (let row = cells.top; row < cells.bottom; row++) {
      for (let column = cells.left; column < cells.right; column++) {
        if (isSolid(this.map, column, row)) continue;
        left = Math.min(left, column);
        right = Math.max(right, column + 1);
        top = Math.min(top, row);
        bottom = row + 1;
      }
    }
    return intersection(view, { x: px(left), y: px(top), w: px(right - left), h: px(bottom - top) });
  }

  paintBehind(picture: Picture): void {
    const { pen, view, quality } = picture;
    if (isOpenCountry(this.map)) this.paintCountry(picture);
    for (const room of this.map.rooms) {
      if (!overlaps(room.bounds, view)) continue;
      const { structure, props, haze, landmarks, floorY } = this.furnishingOf(room);
      pen.drawAll(structure);
      if (quality === 'high') {
        pen.drawAll(props);
        pen.drawAll(haze);
        paintMist(picture, this.map.region, room.bounds, floorY);
      }
      pen.drawAll(landmarks);
    }
    for (const { back } of this.chunks.near(view)) pen.drawAll(back);
  }

  paintTerrain({ pen, view }: Picture): void {
    const chunks = this.chunks.near(view);
    for (const { bases } of chunks) pen.drawAll(bases);
    for (const { trims } of chunks) pen.drawAll(trims);
  }

  private paintCountry(picture: Picture): void {
    const { pen, game, view, quality } = picture;
    this.country ??= dressCountry(game.content, this.map, this.seed);
    if (quality === 'high') {
      pen.drawAll(this.country.wood);
      paintMist(picture, this.map.region, view, px(game.content.wilds.land.floorRow));
    }
    pen.drawAll(this.country.props);
  }

  private furnishingOf(room: Room): Furnishing {
    const furnishing = this.furnished.get(room) ?? furnish(this.map, room, this.seed);
    this.furnished.set(room, furnishing);
    return furnishing;
  }
}

const sceneries = new WeakMap<LevelMap, Scenery>();

/** A map is replaced and never changed, so its scenery lasts exactly as long as it does. */
export function sceneryOf(map: LevelMap, seed: string): Scenery {
  const scenery = sceneries.get(map) ?? new Scenery(map, seed);
  sceneries.set(map, scenery);
  return scenery;
}
