import type { World } from '../entities/index.ts';
import { clamp, type Point, type Size } from '../rules/geometry.ts';
import { VIEW } from '../rules/units.ts';

const DUEL = { zoom: 1.6, marginPx: 110, floorShare: 0.58, easeMs: 160 };

/** Maps the world to the page. It shows at least the simulation's view, and grows to fill other shapes of screen. */
export class Viewport {
  /** The page's size in logical pixels. */
  size: Size = { ...VIEW };
  /** CSS pixels to a logical pixel. */
  scale = 1;
  /** The point of the world in the middle of the page, and how much the world is enlarged about it. */
  centre: Point = { x: 0, y: 0 };
  zoom = 1;
  /** How far the picture has turned from real time (0) to a duel (1). */
  duelShare = 0;
  private duelFrame = { x: 0, y: 0, zoom: 1 };

  resize(page: Size): void {
    this.scale = Math.min(page.w / VIEW.w, page.h / VIEW.h);
    this.size = { w: page.w / this.scale, h: page.h / this.scale };
  }

  follow(world: World, camera: Point, frameMs: number): void {
    const framed = this.frameDuel(world);
    this.duelShare += ((framed ? 1 : 0) - this.duelShare) * (1 - Math.exp(-frameMs / DUEL.easeMs));
    if (Math.abs(this.duelShare - Number(framed)) < 0.001) this.duelShare = Number(framed);
    const mix = (from: number, to: number): number => from + (to - from) * this.duelShare;
    this.centre = { x: mix(camera.x, this.duelFrame.x), y: mix(camera.y, this.duelFrame.y) };
    this.zoom = mix(1, this.duelFrame.zoom);
  }

  /** Where a point of the world is on the page, in logical pixels from its top left corner. */
  toScreen(point: Point): Point {
    return {
      x: this.size.w / 2 + (point.x - this.centre.x) * this.zoom,
      y: this.size.h / 2 + (point.y - this.centre.y) * this.zoom,
    };
  }

  private frameDuel({ run, place }: World): boolean {
    if (!run || !place) return false;
    const marks = run.duel?.enemies.flatMap(({ mark }) => mark ?? []) ?? [];
    if (marks.length === 0) return run.reward !== null;
    const hero = place.avatar.body;
    const xs = [hero, ...marks].map(({ x }) => x);
    const [left, right] = [Math.min(...xs), Math.max(...xs)];
    const zoom = clamp(this.size.w / (right - left + 2 * DUEL.marginPx), 1, DUEL.zoom);
    this.duelFrame = { x: (left + right) / 2, y: hero.y - ((DUEL.floorShare - 0.5) * this.size.h) / zoom, zoom };
    return true;
  }
}
