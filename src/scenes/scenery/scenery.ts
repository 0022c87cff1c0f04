import type { Content } from '../../content/index.ts';
import type { LevelMap, Room } from '../../entities/index.ts';
import { overlaps, type Rect } from '../../rules/geometry.ts';
import { keptIn } from '../../rules/lists.ts';
import { px } from '../../rules/units.ts';
import type { Picture } from '../paint/picture.ts';
import { intersection } from '../paint/shapes.ts';
import { paintMist } from './air.ts';
import { Chunks } from './chunks.ts';
import { type Country, dressCountry } from './country.ts';
import { type Furnishing, furnish } from './furnish.ts';
import { areaOf, cellsOf, isOpenCountry, isSolid } from './grid.ts';
import { paintLamps } from './lamps.ts';
import type { ShownRegion } from './regionFade.ts';

/** A duel is fought under the open night: the walls melt away, and leave the pillars standing. */
function wallOpacity({ game, quality }: Picture): number {
  return quality === 'high' ? 1 - game.viewport.duelShare : 1;
}

/** The part of a place that never moves. */
class Scenery {
  private readonly chunks: Chunks;
  private readonly furnished = new Map<Room, Furnishing>();
  private country: Country | undefined;

  constructor(
    private readonly content: Content,
    private readonly map: LevelMap,
    private readonly seed: string,
  ) {
    this.chunks = new Chunks(content, map);
  }

  /** The parts of the view that neither rock nor walls hide, so that no backdrop is drawn only to be covered. */
  openParts(picture: Picture): Rect[] {
    const { view } = picture;
    const isOpen = isOpenCountry(this.map) || wallOpacity(picture) < 1;
    if (isOpen) return this.lessRock(view);
    const parts: Rect[] = [];
    for (const { openings } of this.furnishingsIn(view)) {
      for (const opening of openings)
        if (overlaps(opening, view)) parts.push(...this.lessRock(intersection(opening, view)));
    }
    return parts;
  }

  private lessRock(view: Rect): Rect[] {
    let { left, right, top, bottom } = cellsOf(view);
    // From each side inward, so that it seldom looks at more than the rock that it leaves out.
    while (top < bottom && this.isRock(left, top, right, top + 1)) top++;
    while (top < bottom && this.isRock(left, bottom - 1, right, bottom)) bottom--;
    while (left < right && this.isRock(left, top, left + 1, bottom)) left++;
    while (left < right && this.isRock(right - 1, top, right, bottom)) right--;
    return left < right ? [intersection(view, areaOf({ left, top, right, bottom }))] : [];
  }

  private isRock(left: number, top: number, right: number, bottom: number): boolean {
    for (let row = top; row < bottom; row++) {
      for (let column = left; column < right; column++) if (!isSolid(this.map, column, row)) return false;
    }
    return true;
  }

  paintBehind(picture: Picture, regions: readonly ShownRegion[]): void {
    const { pen, view, quality } = picture;
    if (isOpenCountry(this.map)) this.paintCountry(picture, regions);
    const onWalls = pen.faded(wallOpacity(picture));
    for (const furnishing of this.furnishingsIn(view)) {
      const { bounds, walls, hangings, auras, structure, props, flames, haze, landmarks, floorY } = furnishing;
      onWalls.drawStill(walls);
      onWalls.drawStill(hangings);
      if (quality === 'high') pen.drawStill(auras);
      pen.drawStill(structure);
      if (quality === 'high') {
        paintLamps(picture, flames);
        pen.drawStill(props);
        pen.drawStill(haze);
        paintMist(picture, this.map.region, bounds, floorY);
      }
      pen.drawStill(landmarks);
    }
    for (const { back } of this.chunks.near(view)) pen.drawStill(back);
  }

  paintTerrain({ pen, view }: Picture): void {
    const chunks = this.chunks.near(view);
    for (const { bases } of chunks) pen.drawStill(bases);
    for (const { trims } of chunks) pen.drawStill(trims);
  }

  private paintCountry(picture: Picture, regions: readonly ShownRegion[]): void {
    const { pen, game, view, quality } = picture;
    this.country ??= dressCountry(game.content, this.map, this.seed);
    if (quality === 'high') {
      pen.drawStill(this.country.wood);
      // The land never dips below its floor, so no mist is drawn there.
      const floorY = px(game.content.wilds.land.floorRow);
      const above = { ...view, h: floorY - view.y };
      for (const { region, share } of regions) {
        paintMist({ ...picture, pen: pen.faded(share) }, region, above, floorY);
      }
      paintLamps(picture, this.country.flames);
    }
    pen.drawStill(this.country.props);
    pen.drawStill(this.country.stilts);
  }

  private furnishingsIn(view: Rect): Furnishing[] {
    const inView: Furnishing[] = [];
    for (const room of this.map.rooms) {
      if (!overlaps(room.bounds, view)) continue;
      inView.push(keptIn(this.furnished, room, () => furnish(this.content, this.map, room, this.seed)));
    }
    return inView;
  }
}

const sceneries = new WeakMap<LevelMap, Scenery>();

/** A map is replaced and never changed, so its scenery lasts exactly as long as it does. */
export function sceneryOf(content: Content, map: LevelMap, seed: string): Scenery {
  return keptIn(sceneries, map, () => new Scenery(content, map, seed));
}
