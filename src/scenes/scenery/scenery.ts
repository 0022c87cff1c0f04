import type { Content } from '../../content/index.ts';
import type { LevelMap, Room } from '../../entities/index.ts';
import { containsAt, inflate, overlaps, type Rect } from '../../rules/geometry.ts';
import { px, TILE } from '../../rules/units.ts';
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
    const openings = isOpen ? [view] : this.furnishingsIn(view).flatMap(({ openings }) => openings);
    return openings.flatMap((opening) => (overlaps(opening, view) ? this.lessRock(intersection(opening, view)) : []));
  }

  private lessRock(view: Rect): Rect[] {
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
    return left < right ? [intersection(view, areaOf({ left, top, right, bottom }))] : [];
  }

  paintBehind(picture: Picture, regions: readonly ShownRegion[]): void {
    const { pen, view, quality } = picture;
    if (isOpenCountry(this.map)) this.paintCountry(picture, regions);
    const onWalls = pen.faded(wallOpacity(picture));
    for (const furnishing of this.furnishingsIn(view)) {
      const { bounds, walls, hangings, auras, structure, props, flames, haze, landmarks, floorY } = furnishing;
      onWalls.drawAll(walls);
      onWalls.drawAll(hangings);
      if (quality === 'high') pen.drawAll(auras);
      pen.drawAll(structure);
      if (quality === 'high') {
        paintLamps(picture, flames);
        pen.drawAll(props);
        pen.drawAll(haze);
        paintMist(picture, this.map.region, bounds, floorY);
      }
      pen.drawAll(landmarks);
    }
    for (const { back } of this.chunks.near(view)) pen.drawAll(back);
  }

  paintTerrain({ pen, view }: Picture): void {
    const chunks = this.chunks.near(view);
    // Chunks reach well past the screen, and a solid tile is quicker to rule out here than by its drawing's size.
    const inSight = inflate(view, TILE);
    for (const { bases } of chunks) {
      for (const base of bases) if (!base.abuts || containsAt(inSight, base.x, base.y)) pen.draw(base);
    }
    for (const { trims } of chunks) pen.drawAll(trims);
  }

  private paintCountry(picture: Picture, regions: readonly ShownRegion[]): void {
    const { pen, game, view, quality } = picture;
    this.country ??= dressCountry(game.content, this.map, this.seed);
    if (quality === 'high') {
      pen.drawAll(this.country.wood);
      // The land never dips below its floor, so no mist is drawn there.
      const floorY = px(game.content.wilds.land.floorRow);
      const above = { ...view, h: floorY - view.y };
      for (const { region, share } of regions) {
        paintMist({ ...picture, pen: pen.faded(share) }, region, above, floorY);
      }
      paintLamps(picture, this.country.flames);
    }
    pen.drawAll(this.country.props);
    pen.drawAll(this.country.stilts);
  }

  private furnishingsIn(view: Rect): Furnishing[] {
    return this.map.rooms
      .filter(({ bounds }) => overlaps(bounds, view))
      .map((room) => {
        const furnishing = this.furnished.get(room) ?? furnish(this.content, this.map, room, this.seed);
        this.furnished.set(room, furnishing);
        return furnishing;
      });
  }
}

const sceneries = new WeakMap<LevelMap, Scenery>();

/** A map is replaced and never changed, so its scenery lasts exactly as long as it does. */
export function sceneryOf(content: Content, map: LevelMap, seed: string): Scenery {
  const scenery = sceneries.get(map) ?? new Scenery(content, map, seed);
  sceneries.set(map, scenery);
  return scenery;
}
