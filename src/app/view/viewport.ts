import type { World } from '../../entities/index.ts';
import { clamp, type Point, type Rect, type Size } from '../../rules/geometry.ts';
import { VIEW } from '../../rules/units.ts';
import type { Glass } from '../settings/touchLayout.ts';

const DUEL = { zoom: 1.6, marginPx: 110, floorShare: 0.58, easeMs: 160 };
/** Over the tallest enemy's body: its hat, in the world, and on the screen its HP, its intent and the turn's heading. */
const HEADROOM = { hatPx: 26, overheadPx: 152 };
/** A boss's room is shown this much higher, which trades its ceiling for a floor clear of the card slots and the thumbs. */
const ARENA = { dropPx: 36, easeMs: 320 };
/** Nothing fights in the village, so the picture may come closer there, and show more roofs and less earth. */
const VILLAGE = { zoom: 1.2, liftPx: 26, easeMs: 320 };

const CLOSE_UP_EASE_MS = 450;

/** A nearer picture that keeps the hero at these shares of its width and height, by the page's shape. */
type CloseUp = Record<'wide' | 'tall', { zoom: number; heroAcross: number; heroDown: number }>;

/** Eases toward 1 or 0, and arrives. */
function eased(share: number, isOn: boolean, frameMs: number, easeMs: number): number {
  const gap = (Number(isOn) - share) * Math.exp(-frameMs / easeMs);
  return Number(isOn) - (Math.abs(gap) < 0.001 ? 0 : gap);
}

function mix(from: number, to: number, share: number): number {
  return from + (to - from) * share;
}

/** Maps the world to the page. In a run it shows at least the simulation's view, and more on other shapes of screen. */
export class Viewport {
  /** The page's size in logical pixels. */
  size: Size = { ...VIEW };
  /** The part of the page that no notch or home bar covers, in logical pixels. */
  safe: Rect = { x: 0, y: 0, ...VIEW };
  /** Both again in CSS pixels, for what is sized by the thumb. */
  glass: Glass = { page: this.safe, safe: this.safe };
  /** CSS pixels to a logical pixel. */
  scale = 1;
  /** The point of the world in the middle of the page, and how much the world is enlarged about it. */
  centre: Point = { x: 0, y: 0 };
  zoom = 1;
  /** How far the picture has turned from real time (0) to a duel (1). */
  duelShare = 0;
  /** For a game that is only watched: it shows less than the simulation's view. */
  closeUp: CloseUp | null = null;
  /** Changes of framing are made at once, for those whom a zoom makes ill. */
  cuts = false;
  private villageShare = 0;
  private arenaShare = 0;
  private duelFrame = { x: 0, y: 0, zoom: 1 };

  resize(page: Size, safe: Rect = { x: 0, y: 0, ...page }): void {
    this.scale = Math.min(page.w / VIEW.w, page.h / VIEW.h);
    this.size = { w: page.w / this.scale, h: page.h / this.scale };
    this.safe = { x: safe.x / this.scale, y: safe.y / this.scale, w: safe.w / this.scale, h: safe.h / this.scale };
    this.glass = { page: { x: 0, y: 0, ...page }, safe };
  }

  follow(world: World, camera: Point, frameMs: number): void {
    if (this.closeUp && world.place) this.followClosely(this.closeUp, world.place.avatar.body, camera, frameMs);
    else this.followCamera(world, camera, this.cuts ? Number.POSITIVE_INFINITY : frameMs);
  }

  private followClosely(closeUp: CloseUp, hero: Point, camera: Point, frameMs: number): void {
    const isTall = this.size.h > this.size.w;
    const { zoom, heroAcross, heroDown } = isTall ? closeUp.tall : closeUp.wide;
    const [w, h] = [this.size.w / zoom, this.size.h / zoom];
    const x = hero.x - (heroAcross - 0.5) * w;
    // The simulation's view keeps to the room, so this shows no more rock than it must.
    const slack = Math.abs(VIEW.h - h) / 2;
    const y = clamp(hero.y - (heroDown - 0.5) * h, camera.y - slack, camera.y + slack);
    const share = this.zoom === zoom ? 1 - Math.exp(-frameMs / CLOSE_UP_EASE_MS) : 1;
    this.centre = { x: mix(this.centre.x, x, share), y: mix(this.centre.y, y, share) };
    this.zoom = zoom;
  }

  private followCamera(world: World, camera: Point, frameMs: number): void {
    this.duelShare = eased(this.duelShare, this.frameDuel(world), frameMs, DUEL.easeMs);
    this.villageShare = eased(this.villageShare, world.run === null, frameMs, VILLAGE.easeMs);
    const isInArena = world.place?.map.rooms[world.place.roomId ?? -1]?.kind === 'boss';
    this.arenaShare = eased(this.arenaShare, isInArena, frameMs, ARENA.easeMs);
    const { duelShare, duelFrame, villageShare, arenaShare } = this;
    const y = camera.y - VILLAGE.liftPx * villageShare + ARENA.dropPx * arenaShare;
    this.centre = { x: mix(camera.x, duelFrame.x, duelShare), y: mix(y, duelFrame.y, duelShare) };
    this.zoom = mix(mix(1, VILLAGE.zoom, villageShare), duelFrame.zoom, duelShare);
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
    const positions = run.duel?.enemies.flatMap(({ position }) => position ?? []) ?? [];
    if (positions.length === 0) return run.reward !== null;
    const hero = place.avatar.body;
    const xs = [hero, ...positions].map(({ x }) => x);
    const [left, right] = [Math.min(...xs), Math.max(...xs)];
    const enemies = place.monsters.filter(({ id }) => run.duel?.enemies.some((enemy) => enemy.id === id));
    const tallest = Math.max(0, ...enemies.map(({ size }) => size.h)) + HEADROOM.hatPx;
    const fitsAcross = this.safe.w / (right - left + 2 * DUEL.marginPx);
    const fitsUp = (DUEL.floorShare * this.size.h - HEADROOM.overheadPx) / tallest;
    const zoom = clamp(Math.min(fitsAcross, fitsUp), 1, DUEL.zoom);
    this.duelFrame = { x: (left + right) / 2, y: hero.y - ((DUEL.floorShare - 0.5) * this.size.h) / zoom, zoom };
    return true;
  }
}
