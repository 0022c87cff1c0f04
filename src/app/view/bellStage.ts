/**
 * At the bell no body moves. The hero and the called step out onto a stage in front of the room, and the room is framed
 * so that the pack shows between them. So the picture is the same on a ledge, in the air or against a wall.
 */
import { type Actor, bellDuelOf, type Monster, type World } from '../../entities/index.ts';
import { boxOnFeet, centreOf, inflate, type Point, type Rect, type Size, union } from '../../rules/geometry.ts';
import { FIGURES, type Framing, figureZoom } from './figures.ts';

/** In logical pixels of the page. A column holds a plate, `heroPx` is to each side of the hero, and the echo is on the right. */
const ROW = { widestPx: 1200, heroPx: 62, leftPx: 56, rightPx: 128, columnPx: 112, packPx: 460, spareShare: 0.2 };
/** A puppet's props reach this much beyond the box in which it can be hit. */
const PROPS_PX = 30;
/** The part of the page that the pack is fitted into lies between the heading and the stage. */
const PACK = { topPx: 70, aboveStagePx: 24, leastWidthPx: 280, marginPx: 10, leastZoom: 0.6, ofLikeness: 0.75 };
const HERO_PX = { w: 40, h: 90 };

/** Where a fighter stands, in the stage's units: those of the page, over `FIGURES.zoom`. */
export interface StageMark {
  feet: Point;
  /** Below 1 for one that is too tall for the stage. */
  scale: number;
}

export interface BellStage {
  marks: Map<Actor, StageMark>;
  /** In logical pixels of the page. */
  floorY: number;
  room: Framing;
  /** The y of the world that lies just behind the stage's floor, once the room is framed. */
  behindFloorY: number;
}

interface Page {
  size: Size;
  safe: Rect;
}

function frameRoom({ size }: Page, hero: Point, pack: readonly Monster[], gap: Rect): Framing {
  const bounds = pack
    .map((monster) => inflate(boxOnFeet(monster.body, monster.size), PACK.marginPx))
    .reduce(union, boxOnFeet(hero, HERO_PX));
  const fits = Math.min(Math.max(gap.w, PACK.leastWidthPx) / bounds.w, gap.h / bounds.h);
  // No body in the room may look as large as its likeness on the stage.
  const smallest = Math.min(...pack.map((monster) => figureZoom(size, monster.size.h)));
  const zoom = Math.max(PACK.leastZoom, Math.min(fits, PACK.ofLikeness * smallest));
  const lowest = Math.max(hero.y, ...pack.map(({ body }) => body.y));
  return {
    x: centreOf(bounds).x + (size.w / 2 - centreOf(gap).x) / zoom,
    y: lowest + (size.h / 2 - gap.y - gap.h) / zoom,
    zoom,
  };
}

/** null unless the bell's turn is on. */
export function bellStageOf(world: World, page: Page): BellStage | null {
  const [duel, { place }] = [bellDuelOf(world), world];
  if (!duel || !place) return null;
  const floorY = FIGURES.floorShare * page.size.h;
  const markAt = (x: number, zoom: number): StageMark => ({
    feet: { x: x / FIGURES.zoom, y: floorY / FIGURES.zoom },
    scale: zoom / FIGURES.zoom,
  });
  const called = duel.enemies.flatMap(({ id }) => {
    const size = place.monsters.find((monster) => monster.id === id)?.size;
    if (!size) return [];
    const zoom = figureZoom(page.size, size.h);
    return { id, zoom, column: Math.max(ROW.columnPx, (size.w + PROPS_PX) * zoom) };
  });
  const width = Math.min(page.safe.w, ROW.widestPx) - ROW.leftPx - ROW.rightPx - 2 * ROW.heroPx;
  const free = width - called.reduce((sum, { column }) => sum + column, 0);
  const inset = ROW.spareShare * Math.max(0, free - ROW.packPx);
  const left = centreOf(page.safe).x - Math.min(page.safe.w, ROW.widestPx) / 2 + ROW.leftPx + 2 * ROW.heroPx + inset;
  const gap = { x: left, y: PACK.topPx, w: free - 2 * inset, h: floorY - PACK.aboveStagePx - PACK.topPx };

  const marks = new Map<Actor, StageMark>([['hero', markAt(left - ROW.heroPx, FIGURES.zoom)]]);
  let next = gap.x + gap.w;
  for (const { id, zoom, column } of called) {
    marks.set(id, markAt(next + column / 2, zoom));
    next += column;
  }
  const pack = place.monsters.filter(({ id }) => duel.enemies.some(({ standsFor }) => standsFor.includes(id)));
  const room = frameRoom(page, place.avatar.body, pack, gap);
  return { marks, floorY, room, behindFloorY: room.y + (floorY - page.size.h / 2) / room.zoom };
}
